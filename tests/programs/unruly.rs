//! Programs that go wrong in ways that have nothing to do with the puzzle. The first argument picks one.

use std::{env, fs, process::Command, thread, time::Duration};

fn right_answer(program: &str) -> u64 {
    let output = Command::new(program)
        .arg("right")
        .stdin(std::process::Stdio::inherit())
        .output();
    String::from_utf8(output.unwrap().stdout)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments[1].as_str() {
        "crash" => panic!("the last words"),
        "flood" => loop {
            println!("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
        },
        "read-file" => print!("{}", fs::read_to_string("no-such-input.txt").unwrap()),
        "debug" => println!("queue = []\n0"),
        "escape" => println!("\u{1b}[2J\u{9b}1m\u{7}"),
        "echo" => println!("{}", arguments[2..].join("|")),
        "constant" => println!("14"),
        // These pass the case on to a right program, and change what it prints.
        "one-byte" => println!("{}", right_answer(&arguments[2]) % 256),
        "crlf" => print!("{} \t\r\n\r\n", right_answer(&arguments[2])),
        "hidden" => println!("77{}{}", " ".repeat(9_000), right_answer(&arguments[2])),
        "debug-right" => println!("queue = []\n{}", right_answer(&arguments[2])),
        // The first run, which leaves a mark, is slow.
        "slow-start" => {
            if fs::create_dir(&arguments[3]).is_ok() {
                thread::sleep(Duration::from_secs(60));
            }
            println!("{}", right_answer(&arguments[2]));
        }
        // Every run keeps its answer in the same file for a while.
        "clash" => {
            fs::write(&arguments[3], right_answer(&arguments[2]).to_string()).unwrap();
            thread::sleep(Duration::from_millis(20));
            println!("{}", fs::read_to_string(&arguments[3]).unwrap());
        }
        // Crashes unless the case has a count in front, and then always prints 0.
        "counted-zero" => {
            assert!(
                std::io::read_to_string(std::io::stdin())
                    .unwrap()
                    .starts_with("1\n")
            );
            println!("0");
        }
        // What Java says on Korean Windows, in CP949.
        "no-class" => {
            let words = b"Main\xc0\xbb(\xb8\xa6) \xc3\xa3\xb0\xc5\xb3\xaa \xb7\xce\xb5\xe5\xc7\xd2 \xbc\xf6 \xbe\xf8\xbd\xc0\xb4\xcf\xb4\xd9.";
            std::io::Write::write_all(&mut std::io::stderr(), words).unwrap();
            std::process::exit(1);
        }
        // Ends at once, and leaves a child that has left the process group.
        "orphan" => {
            let mut child = Command::new(&arguments[0]);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            let quiet = std::process::Stdio::null;
            let id = child
                .args(["child", &arguments[2]])
                .stdout(quiet())
                .stderr(quiet())
                .spawn()
                .map(|child| child.id());
            fs::write(format!("{}/{}", arguments[2], id.unwrap()), "").unwrap();
        }
        // Hangs, with a grandchild that has left the process group and has noted its id in a folder.
        "family" => {
            let mut child = Command::new(&arguments[0]);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.args(["child", &arguments[2]]).status().unwrap();
        }
        _ => {
            fs::write(format!("{}/{}", arguments[2], std::process::id()), "").unwrap();
            thread::sleep(Duration::from_secs(60));
        }
    }
}
