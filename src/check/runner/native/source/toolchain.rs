//! How each language is built and run, as near as can be to the judge's way.

use std::{
    env::consts::{EXE_SUFFIX, OS},
    fs,
    path::Path,
};

use super::{
    c_dialect::HEADERS,
    java::WORKER_CLASS,
    tool::{Tool, find},
};
use crate::check::{
    Stop,
    runner::{SourceLanguage, find_on_path},
};

/// It comes before the source, and holds the headers that the source lacks.
pub(super) const ADDED_HEADERS: &str = "added-headers.h";
const STACK_BYTES: u64 = 256 << 20;
/// The real interpreter starts sooner than a launcher or a shim. The Store's stub and Python 2 fail this.
const PYTHON_PROBE: &str = "import sys; assert sys.version_info >= (3, 7); print(getattr(sys, '_base_executable', None) or sys.executable)";
const PYTHON_SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py').read(), 'Main.py', 'exec')";
const C_FLAGS: &str = "-O2 -w -fmax-errors=3 -DONLINE_JUDGE -DBOJ -idirafter stand-ins";
/// The judge's GCC takes these, and newer compilers and Clang do not.
const LENIENT_C_FLAGS: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
const LENIENT_CPP_FLAGS: &str = "-Wno-c++11-narrowing";
/// What a solution expects of `bits/stdc++.h`, besides [`HEADERS`]. Only GCC has that header.
const MORE_HEADERS: &str = "bitset cfloat ctime fstream iomanip iterator list memory numeric sstream stack unordered_map unordered_set utility";
pub(super) const JAVAC_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -Xmaxerrs 3 -XDstringConcat=inline -d .";
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss256m -Xmx512m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

pub(super) struct Toolchain {
    /// The interpreter or the virtual machine, with its flags.
    pub(super) runtime: Option<Tool>,
    /// Each builds or checks the source. The judge lets one choose the standard, so they are tried in turn.
    pub(super) compilers: Vec<Tool>,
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
        let compiled = |compilers: Vec<Tool>| Self {
            compilers: compilers
                .iter()
                .map(|compiler| compiler.with([Path::new("-o"), &program]))
                .collect(),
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
                    compilers: vec![python.with(["-c", PYTHON_SYNTAX_CHECK])],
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
                    compilers: vec![node.with(["--check", source])],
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
                    compilers: vec![
                        javac
                            .with(JAVAC_FLAGS.split(' '))
                            .with([source, "Worker.java"]),
                    ],
                    fresh: java.with(["Main"]),
                    warm: Some(java.with([WORKER_CLASS])),
                    runtime: Some(java),
                }
            }
            SourceLanguage::C | SourceLanguage::Cpp => compiled(c_compilers(language, folder)?),
            SourceLanguage::Rust => {
                let rustc = find(language, &["rustc"], &["--version"], folder)?
                    .0
                    .with(["-O", "-A", "warnings", source]);
                compiled(
                    ["--edition=2021", "--edition=2024"]
                        .map(|edition| rustc.with([edition]))
                        .into(),
                )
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

fn c_compilers(language: SourceLanguage, folder: &Path) -> Result<Vec<Tool>, Stop> {
    let (names, lenience, standards) = match language {
        SourceLanguage::C => (["gcc", "clang", "cc"], LENIENT_C_FLAGS, &["gnu11"][..]),
        _ => (
            ["g++", "clang++", "c++"],
            LENIENT_CPP_FLAGS,
            &["gnu++17", "gnu++2a", "gnu++14"][..],
        ),
    };
    let (compiler, version) = find(language, &names, &["--version"], folder)?;
    let headers = HEADERS
        .map(|(name, _)| name)
        .into_iter()
        .chain(MORE_HEADERS.split(' '));
    let everything: String = headers
        .filter(|&name| name != "cstdbool")
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    fs::create_dir_all(folder.join("stand-ins/bits"))?;
    fs::write(folder.join("stand-ins/bits/stdc++.h"), everything)?;
    fs::write(folder.join(ADDED_HEADERS), "")?;
    let compiler = compiler.with(C_FLAGS.split(' ')).with(lenience.split(' '));
    let compiler = compiler
        .with(["-include", ADDED_HEADERS, language.file_name()])
        .with(linker_flags(OS, &version));
    Ok(standards
        .iter()
        .map(|standard| compiler.with([format!("-std={standard}")]))
        .collect())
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
