// Prints the median time of each build that `run` has made, and the size of the simd128 module.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const ROUNDS = 7;
const chosen = process.argv.slice(2);
const kernels = chosen.length ? chosen : ["sudoku_solve", "sudoku_logic", "games", "queens", "magic"];

function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

console.log("kernel        avx2 ms  simd128 ms  ratio  scalar ms  ratio  kB");
for (const kernel of kernels) {
  const bytes = ["simd128", "scalar"].map((build) =>
    readFileSync(`target/kernels/${build}/wasm32-unknown-unknown/release/${kernel}.wasm`),
  );
  const modules = bytes.map((module) => new WebAssembly.Module(module));
  const runs = [
    () => execFileSync(`target/kernels/avx2/x86_64-unknown-linux-gnu/release/${kernel}`),
    ...modules.map((module) => () => new WebAssembly.Instance(module).exports.main(0, 0)),
  ];
  const rounds = Array.from({ length: ROUNDS }, () => runs.map(milliseconds));
  const time = (build) => median(rounds.map((round) => round[build])).toFixed(0);
  const ratio = (build) => median(rounds.map((round) => round[build] / round[0])).toFixed(2);
  const size = (bytes[0].length / 1000).toFixed(0);
  console.log([kernel.padEnd(13), time(0), time(1), ratio(1), time(2), ratio(2), size].join("\t"));
}
