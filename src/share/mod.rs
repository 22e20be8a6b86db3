//! Share codes: a board, its rules and one moment of it, as a short text that fits in a link.
//!
//! A code is `ff1.` and then URL-safe Base64 of zlib data, whose checksum shows any damage. The data
//! is one line of words that gives the [`View`], and then the scenario as TOML. For a pack, the
//! line is `pack` and its mode, and JSON follows.

mod code;
#[cfg(feature = "desktop")]
pub(crate) mod pack;
#[cfg(feature = "desktop")]
mod shared;
mod view;

use code::{LONGEST_CODE, MOST_BYTES, compress};
#[cfg(feature = "desktop")]
pub(crate) use shared::{Shared, encode_pack};
pub(crate) use view::View;

use crate::{
    scenario::{Scenario, judge, toml},
    support::{Error, text::text},
};

#[derive(Clone)]
pub(crate) struct Share {
    pub(crate) scenario: Scenario,
    pub(crate) view: View,
}

impl Share {
    pub(crate) fn encode(&self) -> Result<String, Error> {
        if matches!(self.view, View::Comparison { .. }) && !judge::is_legal(&self.scenario) {
            return Err(Error::new(text!("mistake-not-shared")));
        }
        encode(std::slice::from_ref(&self.scenario), || {
            format!("{}\n{}", self.view.to_line(), toml::write(&self.scenario))
        })
        .ok_or_else(|| Error::new(text!("too-large-to-share")).fix(text!("too-large-to-share-fix")))
    }
}

/// `None` if `data`, which holds `boards`, is too large.
fn encode(boards: &[Scenario], data: impl FnOnce() -> String) -> Option<String> {
    // Each cell takes a byte or more, and a huge board is slow even to write.
    let cells: usize = boards
        .iter()
        .map(|board| board.board().extent().area())
        .sum();
    let data = (cells <= MOST_BYTES)
        .then(data)
        .filter(|data| data.len() <= MOST_BYTES)?;
    Some(compress(&data)).filter(|code| code.len() <= LONGEST_CODE)
}

#[cfg(test)]
mod tests {
    use super::{
        pack::{Pack, PackMode},
        *,
    };
    use crate::{
        scenario::Game,
        solve::{generate, mistakes::Mistake, wrong_run::WrongRun},
    };

    const TIE: &str = "3\n0 0 2\n3 9 0\n1 0 1";

    fn tie_at(view: View) -> Share {
        Share {
            scenario: Scenario::parse(TIE).unwrap(),
            view,
        }
    }

    fn decode(code: &str) -> Result<Share, Error> {
        Shared::decode(code).map(|shared| match shared {
            Shared::Moment(share) => *share,
            Shared::Pack(..) => panic!("a pack"),
        })
    }

    #[test]
    fn a_pack_comes_back_whole_with_its_mode() {
        let pack_of = |count, side| {
            let boards = (0..count).map(|seed| {
                generate::case([Game::Shark, Game::Snake][seed as usize % 2], seed, side)
            });
            Pack::new("1반 \"BFS\"\n".into(), boards.collect()).unwrap()
        };
        let code = encode_pack(&pack_of(40, None), PackMode::Predict).unwrap();
        assert!(
            matches!(Shared::decode(&code), Ok(Shared::Pack(back, PackMode::Predict)) if back == pack_of(40, None))
        );
        assert!(encode_pack(&pack_of(200, Some(30)), PackMode::Play).is_err());
        assert!(refusal(&compress("pack play\n{\"name\":\"\",\"boards\":[]}")).contains("damaged"));
    }

    fn refusal(code: &str) -> String {
        decode(code).err().unwrap().to_string()
    }

    #[test]
    fn every_board_and_view_comes_back_as_it_was() {
        let titled = "game = 'reef'\ntitle = '<b>\"산호\" #1</b>'\nboard = 'S 1 . >'\nbody = '<'\npalette = 'deep'\n\
             rules.edges = 'wrap'\nrules.time_limit = 9";
        let random = (0..20).flat_map(|seed| {
            [Game::Shark, Game::Snake].map(|game| generate::case(game, seed, None))
        });
        for scenario in random.chain([Scenario::parse(titled).unwrap()]) {
            for line in [
                "watch 7",
                "steps 2",
                "steps 2 7",
                "predict",
                "play ",
                "play >v<^",
                "replay 1 >>",
                "edit",
            ] {
                let view = View::from_line(line, &scenario).unwrap();
                let code = Share {
                    scenario: scenario.clone(),
                    view,
                }
                .encode()
                .unwrap();
                let back = decode(&code).unwrap();
                assert_eq!(
                    (&back.scenario, back.view.to_line().as_str()),
                    (&scenario, line)
                );
            }
        }
    }

    #[test]
    fn codes_of_version_1_keep_opening() {
        let stored = include_str!("../../tests/data/version-1/share-codes.txt");
        let opened: Vec<_> = stored.lines().map(|code| decode(code).unwrap()).collect();
        assert_eq!(
            opened
                .iter()
                .map(|share| share.view.to_line())
                .collect::<Vec<_>>(),
            [
                "watch 3",
                "play v>",
                "replay 1 v>",
                "edit",
                "compare 1 halts search-order.0"
            ]
        );
        assert!(
            opened
                .iter()
                .all(|share| share.scenario == Scenario::parse(TIE).unwrap())
        );
        assert!(
            matches!(&opened[4].view, View::Comparison { wrong_run, .. } if wrong_run.replay().0.start().finish().time() == 8)
        );
    }

    #[test]
    fn a_code_is_found_in_a_link_and_across_lines_and_a_board_is_no_code() {
        let code = tie_at(View::Edit).encode().unwrap();
        assert!(code.len() < 130, "{code}");
        let (start, end) = code.split_at(40);
        for text in [
            format!("http://localhost/뱀/?lang=ko#{code}"),
            format!("#{code}"),
            format!("#{code}."),
            format!("{code}).\n"),
            format!(" {start}\r\n{end}\n"),
        ] {
            assert!(decode(&text).is_ok(), "{text}");
        }
        assert!(!Shared::is_code(TIE) && !Shared::is_code(&format!("{TIE}\n#{code}")));
    }

    #[test]
    fn no_cut_or_changed_code_opens_as_something_else() {
        let code = tie_at(View::Watch { second: 2 }).encode().unwrap();
        for index in 4..code.len() {
            assert!(refusal(&code[..index]).contains("damaged"));
            for other in ["A", "z", "상"] {
                let changed = [&code[..index], other, &code[index + 1..]].concat();
                assert!(
                    decode(&changed)
                        .ok()
                        .is_none_or(|share| share.encode().unwrap() == code)
                );
            }
        }
    }

    #[test]
    fn an_oversized_or_newer_code_is_refused_by_name() {
        assert!(refusal(&compress(&" ".repeat(MOST_BYTES + 1))).contains("too large"));
        assert!(refusal(&format!("ff1.{}", "A".repeat(LONGEST_CODE + 1))).contains("too large"));
        assert!(refusal("ff2.AAAA").contains("newer"));
        assert!(refusal(&compress("dance\ngame = 'shark'\nboard = 'S 1'")).contains("newer"));
        for side in [300, 600] {
            let scenario = generate::case(Game::Shark, 1, Some(side));
            assert!(
                Share {
                    scenario,
                    view: View::Edit
                }
                .encode()
                .is_err()
            );
        }
    }

    #[test]
    fn a_followed_run_keeps_its_steps_and_not_its_source_and_no_steps_can_break_it() {
        let snake = Scenario::parse("3\n1\n1 2\n1\n2 D").unwrap();
        for (case, words, last_second) in [
            (Scenario::parse(TIE).unwrap(), "8 3,3,31 3,1,31 1,3,31", 8),
            (Scenario::parse(TIE).unwrap(), "crashed 2,1,0 3,1,0", 1),
            (Scenario::parse(TIE).unwrap(), "-1 3,1,9 3,1,9 0,900,9", 2),
            (snake.clone(), "endless 1,2,7 1,3,7 1,4,7 1,5,7", 4),
            (snake.clone(), "silent 2,1,0 1,1,0 65535,0,0", 1),
            (snake, "1", 0),
        ] {
            let line = format!("compare 1 followed {words}");
            let Some(View::Comparison {
                wrong_run: WrongRun::Followed(followed, None),
                ..
            }) = View::from_line(&line, &case)
            else {
                panic!("{line}");
            };
            assert_eq!(followed.replay().1, last_second, "{line}");
            assert_ne!(followed.story()[0], followed.story()[1]);
            let view = View::Comparison {
                second: 1,
                wrong_run: WrongRun::Followed(followed, Some("secret = 0".into())),
            };
            assert_eq!(view.to_line(), line);
        }
    }

    #[test]
    fn a_mistake_is_compared_only_on_a_case_that_it_can_be_made_on() {
        let tie = Scenario::parse(TIE).unwrap();
        let wrong_run = WrongRun::Mistaken(Mistake::SearchOrder.forecast(0, &tie));
        assert!(
            decode(
                &tie_at(View::Comparison {
                    second: 1,
                    wrong_run
                })
                .encode()
                .unwrap()
            )
            .is_ok()
        );
        for words in [
            "",
            " tail-first.0",
            " search-order.24",
            " search-order.0 manhattan.0",
        ] {
            assert!(
                View::from_line(&format!("compare 1 halts{words}"), &tie).is_none(),
                "{words}"
            );
        }
        let endless =
            Scenario::parse("game = 'snake'\nboard = '> . .'\nrules.edges = 'wrap'").unwrap();
        assert!(View::from_line("compare 1 halts tail-first.0", &endless).is_none());
    }
}
