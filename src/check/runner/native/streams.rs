//! A program's standard streams. All three are files, as on the judge.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    process::Command,
};

use super::output_end::OutputEnd;
use crate::check::Reply;

/// More than the room that a file's last block may have left.
const PROBE: [u8; 16 << 10] = [0; _];

/// The program shares our place in each file, so one that stays up can be given case after case.
pub(super) struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    pub(super) fn with_input(input: &str) -> io::Result<Self> {
        let [case, output, errors] = [(); 3].map(|()| tempfile::tempfile());
        let mut streams = Self {
            input: case?,
            output: output?,
            errors: errors?,
        };
        streams.start_over(input)?;
        Ok(streams)
    }

    pub(super) fn start_over(&mut self, input: &str) -> io::Result<()> {
        for file in [&mut self.input, &mut self.output, &mut self.errors] {
            file.set_len(0)?;
            file.rewind()?;
        }
        self.input.write_all(input.as_bytes())?;
        self.input.rewind()
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.try_clone()?);
        command.stderr(self.errors.try_clone()?);
        Ok(())
    }

    pub(super) fn printed_bytes(&self) -> io::Result<u64> {
        Ok(self.output.metadata()?.len() + self.errors.metadata()?.len())
    }

    /// The ends of the output and of the error output.
    pub(super) fn ends(&self) -> io::Result<[String; 2]> {
        Ok([end_of(&self.output)?, end_of(&self.errors)?])
    }

    /// What a program that has ended comes to. `bad_status` is `None` if it ended well.
    pub(super) fn reply(&mut self, bad_status: Option<String>) -> io::Result<Reply> {
        // On a full disk the program could not print, which is no fault of its own.
        self.input.seek(SeekFrom::End(0))?;
        self.input.write_all(&PROBE)?;
        Ok(match bad_status {
            None => Reply::Printed(end_of(&self.output)?),
            Some(status) => Reply::Crashed {
                status,
                errors: end_of(&self.errors)?,
            },
        })
    }
}

fn end_of(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    // A stray process may still be writing.
    Ok(OutputEnd::of(file.take(file.metadata()?.len()))?.to_text())
}
