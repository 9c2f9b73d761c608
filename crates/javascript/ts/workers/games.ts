import { serve } from "../jobs.js";
import * as glue from "../wasm/games.js";

serve(glue);
