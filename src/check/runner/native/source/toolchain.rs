//! How each language is built and run, as near as can be to the judge's way.

use std::{
    env::consts::{EXE_SUFFIX, OS},
    fs,
    path::Path,
};

use super::tool::{Tool, find};
use crate::check::{
    Stop,
    runner::{SourceLanguage, allowances::java::WORKER_CLASS, find_on_path},
};

const STACK_BYTES: u64 = 256 << 20;
/// The real interpreter starts sooner than a launcher or a shim. The Store's stub and Python 2 fail this.
const PYTHON_PROBE: &str = "import sys; assert sys.version_info >= (3, 7); print(getattr(sys, '_base_executable', None) or sys.executable)";
const PYTHON_SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py').read(), 'Main.py', 'exec')";
pub(super) const JAVAC_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -Xmaxerrs 3 -XDstringConcat=inline -d .";
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss256m -Xmx512m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

pub(super) struct Toolchain {
    pub(super) language: SourceLanguage,
    /// The interpreter or the virtual machine, with its flags.
    pub(super) runtime: Option<Tool>,
    /// It builds or checks the source.
    pub(super) compiler: Tool,
    pub(super) fresh: Tool,
    /// Starts a [`Worker`](super::worker::Worker).
    pub(super) warm: Option<Tool>,
}

impl Toolchain {
    /// For a source in `folder` under the language's own name. What the tools need is put there too.
    pub(super) fn find(language: SourceLanguage, folder: &Path) -> Result<Self, Stop> {
        let stack_bytes = enlarge_stack();
        let (source, program) = (
            language.file_name(),
            folder.join(format!("program{EXE_SUFFIX}")),
        );
        let install =
            |name, contents| fs::write(folder.join(name), contents).map(|()| folder.join(name));
        let compiled = |compiler: Tool| Self {
            language,
            compiler: compiler.with([Path::new("-o"), &program]),
            runtime: None,
            fresh: Tool::new(&program),
            warm: None,
        };
        Ok(match language {
            SourceLanguage::Python => {
                let names = if cfg!(windows) {
                    ["py", "python", "python3"]
                } else {
                    ["python3", "python", "pypy3"]
                };
                let python = Tool::new(
                    find(language, &names, &["-c", PYTHON_PROBE], folder)?
                        .1
                        .trim(),
                );
                let script = python.with([install(
                    "worker.py",
                    include_str!("../../workers/worker.py"),
                )?]);
                Self {
                    language,
                    compiler: python.with(["-c", PYTHON_SYNTAX_CHECK]),
                    runtime: Some(python),
                    fresh: script.clone(),
                    warm: Some(script),
                }
            }
            SourceLanguage::JavaScript => {
                let (node, _) = find(language, &["node", "nodejs"], &["--version"], folder)?;
                // Programs look for the judge's flag. The second one wins, and keeps within the stack that there is.
                let kilobytes = (stack_bytes / 1024 * 7 / 8).min(65_536);
                let node = node.with([
                    "--stack-size=65536".into(),
                    format!("--stack-size={kilobytes}"),
                ]);
                let script = install("worker.js", include_str!("../../workers/worker.js"))?;
                Self {
                    language,
                    compiler: node.with(["--check", source]),
                    fresh: node.with([source]),
                    warm: Some(node.with([script])),
                    runtime: Some(node),
                }
            }
            SourceLanguage::Java => {
                let (javac, _) = find(
                    language,
                    &["javac"],
                    &["-J-XX:-UsePerfData", "-version"],
                    folder,
                )?;
                // An older runtime may come first on the PATH.
                let beside = find_on_path("javac")
                    .map(|javac| javac.with_file_name(format!("java{EXE_SUFFIX}")));
                let java = Tool::new(
                    beside
                        .filter(|java| java.is_file())
                        .unwrap_or("java".into()),
                );
                let java = java
                    .with(JAVA_FLAGS.split(' '))
                    .with([Path::new("-cp"), folder]);
                install("Worker.java", include_str!("../../workers/Worker.java"))?;
                Self {
                    language,
                    compiler: javac
                        .with(JAVAC_FLAGS.split(' '))
                        .with([source, "Worker.java"]),
                    fresh: java.with(["Main"]),
                    warm: Some(java.with([WORKER_CLASS])),
                    runtime: Some(java),
                }
            }
            SourceLanguage::C | SourceLanguage::Cpp => compiled(c_compiler(language, folder)?),
            SourceLanguage::Rust => {
                let rustc = find(language, &["rustc"], &["--version"], folder)?
                    .0
                    .with(["-O", "-A", "warnings", source]);
                compiled(rustc)
            }
        })
    }
}

/// Raises the limit that the programs we start will inherit, and returns it.
#[cfg(unix)]
fn enlarge_stack() -> u64 {
    let (usual, most) = rlimit::Resource::STACK.get().unwrap_or_default();
    let wanted = STACK_BYTES.min(most);
    rlimit::Resource::STACK
        .set(wanted, most)
        .map_or(usual, |()| wanted)
}

/// Here each program has the stack that it was linked with. This is that of Node.js.
#[cfg(not(unix))]
fn enlarge_stack() -> u64 {
    8 << 20
}

fn c_compiler(language: SourceLanguage, folder: &Path) -> Result<Tool, Stop> {
    let names = match language {
        SourceLanguage::C => ["gcc", "clang", "cc"],
        _ => ["g++", "clang++", "c++"],
    };
    let (compiler, version) = find(language, &names, &["--version"], folder)?;
    Ok(compiler
        .with(["-O2", "-w", "-fmax-errors=3", language.file_name()])
        .with(linker_flags(OS, &version)))
}

/// `version` is what the compiler says of itself.
fn linker_flags(system: &str, version: &str) -> Vec<String> {
    match system {
        // LLVM's own Clang links as Visual Studio does.
        _ if version.contains("windows-msvc") => vec![format!("-Wl,/STACK:{STACK_BYTES}")],
        "windows" => vec![
            format!("-Wl,--stack,{STACK_BYTES}"),
            "-static".into(),
            "-lm".into(),
        ],
        "macos" => vec![format!("-Wl,-stack_size,{STACK_BYTES:#x}")],
        _ => vec!["-lm".into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_is_asked_for_a_large_stack_in_its_own_words() {
        let llvm = "clang version 19.1.7\nTarget: x86_64-pc-windows-msvc";
        assert_eq!(linker_flags("windows", llvm), ["-Wl,/STACK:268435456"]);
        assert!(
            linker_flags("windows", "g++ (MinGW-W64) 13.2.0")
                .contains(&"-Wl,--stack,268435456".into())
        );
        assert_eq!(
            linker_flags("macos", "Apple clang"),
            ["-Wl,-stack_size,0x10000000"]
        );
    }
}
