import { serve } from "../jobs.js";
import * as glue from "../wasm/sudoku.js";

serve(glue);
