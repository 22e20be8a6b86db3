//! The copy of `assets/` that is built into the program.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};

/// The font is left out, as the site fetches it separately.
#[rustfmt::skip]
static FOLDERS: [(&str, Dir); 6] = [
    ("arcade", include_dir!("$CARGO_MANIFEST_DIR/assets/arcade")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/assets/levels")),
    ("mistakes", include_dir!("$CARGO_MANIFEST_DIR/assets/mistakes")),
    ("scenarios", include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios")),
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/assets/sprites")),
    ("translations", include_dir!("$CARGO_MANIFEST_DIR/assets/translations")),
];

/// By their names under `assets/`.
pub(super) static EMBEDDED: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    let mut files: BTreeMap<String, &[u8]> = BTreeMap::new();
    files.insert(
        "sounds.toml".into(),
        include_bytes!("../../../assets/sounds.toml"),
    );
    files.insert(
        "theme.toml".into(),
        include_bytes!("../../../assets/theme.toml"),
    );
    let mut folders: Vec<_> = FOLDERS.iter().map(|(top, folder)| (top, folder)).collect();
    while let Some((top, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (top, inner)));
        for file in folder.files() {
            files.insert(format!("{top}/{}", file.path().display()), file.contents());
        }
    }
    files
});
