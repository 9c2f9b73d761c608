import { serve } from "../jobs.js";
import * as glue from "../wasm/magic.js";

serve(glue);
