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
        // These two pass the case on to a right program, and change what it prints.
        "one-byte" => println!("{}", right_answer(&arguments[2]) % 256),
        "crlf" => print!("{} \t\r\n\r\n", right_answer(&arguments[2])),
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
