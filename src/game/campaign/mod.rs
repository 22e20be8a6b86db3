//! The levels, which of them are open, the daily reef and the arcade's medals.

mod campaign_progress;
mod daily;
mod levels;
mod medals;

use bevy::prelude::*;
pub(super) use campaign_progress::{CampaignProgress, locked};
pub(super) use daily::{DailyReef, DailyReefMade, daily_reef};
#[cfg(test)]
pub(super) use levels::Campaign;
pub(super) use levels::Level;
pub(super) use medals::Medals;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((levels::plugin, daily::plugin));
}
