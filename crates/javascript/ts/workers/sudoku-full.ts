import { serve } from "../jobs.js";
import * as glue from "../wasm/sudoku-full.js";

serve(glue);
