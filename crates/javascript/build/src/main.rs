//! Builds a WebAssembly module for each entry of the package, with its glue, into `dist/wasm`. `npm run build`
//! calls this.

mod arrange;
mod likeness;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io, thread};

use wasm_bindgen_cli_support::Bindgen;

/// Each is a feature of the crate `bachet-javascript`.
const ENTRIES: [&str; 5] = ["sudoku-full", "sudoku", "queens", "magic", "games"];
const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";
const SIMD: &str = "-Ctarget-feature=+simd128";

/// Has the linker optimise once more. Only that second round finds that nothing reads the message of a panic.
const SECOND_ROUND: &str = "-Clinker-plugin-lto";

/// Loop strength reduction trades multiplications for more variables. That makes a module a hundredth larger.
const NO_STRENGTH_REDUCTION: &str = "-Clink-arg=-mllvm=-disable-lsr";

/// The options of Binaryen's `wasm-opt`. The lowest kilobyte of memory is the far end of the stack, so it is unused.
const OPTIMISING: [&str; 5] = ["--low-memory-unused", "--flatten", "--rereloop", "-Oz", "-Oz"];

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> ExitCode {
    match build_all() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("build-modules: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Each module is shrunk while the next is compiled.
fn build_all() -> Fallible<()> {
    thread::scope(|threads| {
        let mut shrinking = Vec::new();
        for module in ENTRIES.map(Module::new) {
            if !module.is_fresh().unwrap_or(false) {
                module.compile()?;
                shrinking.push(threads.spawn(move || module.shrink()));
            }
        }
        shrinking.into_iter().try_for_each(|thread| thread.join().or(Err("a thread has failed"))?)
    })
}

/// The module of one entry.
struct Module {
    entry: &'static str,
    package: PathBuf,
    /// Cargo's target directory.
    target: PathBuf,
}

impl Module {
    fn new(entry: &'static str) -> Self {
        let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let target = env::var_os("CARGO_TARGET_DIR")
            .map_or_else(|| package.join("../../target"), PathBuf::from);
        Self { entry, package, target }
    }

    /// The module of queens is small enough as it is, and `wasm-opt` would slow its count.
    fn needs_squeezing(&self) -> bool {
        self.entry != "queens"
    }

    /// A file among those that cargo builds.
    fn built(&self, name: &str) -> PathBuf {
        self.target.join(TARGET).join(PROFILE).join(name)
    }

    /// Where the module waits between the steps.
    fn unfinished(&self) -> PathBuf {
        self.built(&format!("{}.wasm", self.entry))
    }

    fn finished(&self) -> PathBuf {
        self.package.join(format!("dist/wasm/{}_bg.wasm", self.entry))
    }

    /// The list of the files that it was built from.
    fn sources(&self) -> PathBuf {
        self.built(&format!("{}.sources", self.entry))
    }

    fn compile(&self) -> Fallible<()> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["rustc", "--package", "bachet-javascript", "--features", self.entry]);
        cargo
            .args(["--profile", PROFILE, "--target", TARGET])
            .arg("--target-dir")
            .arg(&self.target);
        ask_for_simd(&mut cargo);
        cargo.args(["--", SECOND_ROUND]);
        if self.needs_squeezing() {
            cargo.arg(NO_STRENGTH_REDUCTION);
        }
        if !cargo.status()?.success() {
            let advice = format!("if the target is missing, run `rustup target add {TARGET}`");
            return Err(format!("the build failed; {advice}").into());
        }
        Bindgen::new()
            .input_path(self.built("bachet_javascript.wasm"))
            .out_name(self.entry)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(self.package.join("dist/wasm"))?;
        // If it stayed and the next step failed, it would pass for fresh.
        fs::copy(self.finished(), self.unfinished())?;
        fs::remove_file(self.finished())?;
        fs::copy(self.built("bachet_javascript.d"), self.sources())?;
        Ok(())
    }

    fn shrink(&self) -> Fallible<()> {
        let mut wasm_opt = Command::new("node");
        wasm_opt.arg(self.package.join("node_modules/binaryen/bin/wasm-opt")).args(OPTIMISING);
        wasm_opt.arg(self.unfinished()).arg("--output").arg(self.unfinished());
        if self.needs_squeezing() && !wasm_opt.status()?.success() {
            return Err("wasm-opt failed; if it is missing, run `npm install`".into());
        }
        let arranged = arrange::arranged(&fs::read(self.unfinished())?)?;
        Ok(fs::write(self.finished(), arranged)?)
    }

    /// Whether it is newer than its sources, their manifests and this program, which cargo builds again if
    /// the compiler or its flags change. Cargo keeps only the last of the modules, so left to itself it would
    /// link them all on every run.
    fn is_fresh(&self) -> io::Result<bool> {
        let workspace = self.package.join("../..");
        // Cargo lists the sources as a rule of a makefile, in which a backslash keeps a space within a path.
        let rule = fs::read_to_string(self.sources())?.replace("\\ ", "\0");
        let listed = rule.trim_end().split(' ').skip(1);
        let mut inputs = Vec::from_iter(listed.map(|path| PathBuf::from(path.replace('\0', " "))));
        inputs.extend([
            env::current_exe()?,
            workspace.join("Cargo.toml"),
            workspace.join("Cargo.lock"),
        ]);
        for folder in fs::read_dir(workspace.join("crates"))? {
            inputs.extend(Some(folder?.path().join("Cargo.toml")).filter(|path| path.exists()));
        }

        let made = self.finished().metadata()?.modified()?;
        for input in inputs {
            if input.metadata()?.modified()? > made {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Adds [`SIMD`] to the flags of the build. If `RUSTFLAGS` or `CARGO_ENCODED_RUSTFLAGS` is set, cargo ignores
/// all configured flags, so ours is added to those variables too.
fn ask_for_simd(cargo: &mut Command) {
    cargo.args(["--config", &format!("target.{TARGET}.rustflags = ['{SIMD}']")]);
    for (variable, separator) in [("RUSTFLAGS", " "), ("CARGO_ENCODED_RUSTFLAGS", "\x1f")] {
        if let Some(mut flags) = env::var_os(variable) {
            if !flags.is_empty() {
                flags.push(separator);
            }
            flags.push(SIMD);
            cargo.env(variable, flags);
        }
    }
}
