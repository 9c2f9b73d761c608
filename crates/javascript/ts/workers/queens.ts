import { serve } from "../jobs.js";
import * as glue from "../wasm/queens.js";

serve(glue);
