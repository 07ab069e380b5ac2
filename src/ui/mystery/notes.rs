//! The viewer's hand and note sheet, with the assistant.

use super::{cards::cards_ui, privacy::Privacy};
use crate::{
    engine::{Seat, stats::slot, words},
    games::mystery::{Board, Card, Category, Mark, Odds, Phase, ToggleTick, View},
    picture::mystery as art,
    ui::{
        kit::{Job, Jobs, icons, text, theme, widgets},
        play::Table,
    },
};
use egui::{Align2, FontId, Rect, ScrollArea, Sense, Ui, vec2};

const ROW: f32 = 20.0;
const SHORTEST_ROW: f32 = 15.0;
const COLUMN: f32 = 22.0;
const NAME_WIDTH: f32 = 122.0;

#[derive(Default)]
pub struct Notes {
    /// By seat.
    assisted: Vec<bool>,
    /// The seat and the number of clues that the odds are for.
    counted_for: Option<(Option<Seat>, usize)>,
    counting: Option<Job<Odds>>,
    odds: Option<Odds>,
}

impl Notes {
    pub fn panel_ui(&mut self, ui: &mut Ui, privacy: &mut Privacy, table: &mut Table<Board>, jobs: &Jobs) {
        let holders = table.view.players.len() as f32;
        let width = (NAME_WIDTH + COLUMN * holders + 22.0).clamp(250.0, (ui.available_width() * 0.46).max(250.0));
        let is_dealt = !matches!(table.view.position.phase, Phase::Deal | Phase::PlaceWeapons);
        let panel = egui::Panel::left("notes").resizable(false).exact_size(width);
        panel.frame(theme::panel(ui).inner_margin(8)).show(ui, |ui| {
            let scroll = ScrollArea::both().id_salt(table.view.viewer.map(|seat| seat.0)).auto_shrink(false);
            scroll.show(ui, |ui| {
                ui.set_max_width(width - 22.0);
                match table.view.viewer.filter(|_| is_dealt) {
                    Some(seat) => self.hand_ui(ui, seat, table, jobs),
                    None if table.latest().status.is_over() => return open_hands_ui(ui, table),
                    None => holds_ui(ui, privacy, table),
                }
                let is_assisted = table.view.viewer.is_some_and(|seat| self.assisted.get(seat.index()) == Some(&true));
                sheet_ui(ui, self.odds.as_ref().filter(|_| is_assisted), table);
            });
        });
    }

    fn hand_ui(&mut self, ui: &mut Ui, seat: Seat, table: &Table<Board>, jobs: &Jobs) {
        let (view, width) = (&table.view, ui.available_width());
        let title =
            widgets::strong(format!("Hand of {}", view.player(seat).name), 12.5).color(theme::palette(ui).accent);
        let assisted = slot(&mut self.assisted, seat.index());
        ui.spacing_mut().item_spacing.y = 3.0;
        widgets::split_row(
            ui,
            |ui| ui.checkbox(assisted, "Assistant").on_hover_text("Counts the odds of who holds what."),
            |ui| widgets::one_line(ui, title),
        );
        cards_ui(ui, &view.board, view.position.hand, (width - 13.0) / 4.0, None);
        if *assisted {
            self.count(jobs, table, &view.position);
            if let Some(odds) = &self.odds {
                widgets::note(ui, odds.note());
            }
        }
    }

    fn count(&mut self, jobs: &Jobs, table: &Table<Board>, view: &View) {
        let wanted = (view.viewer, view.clues.len() + view.seen().len() + usize::from(view.envelope.is_some()));
        let before = self.counted_for.replace(wanted);
        if before != Some(wanted) {
            // The old odds may stay up for a moment, but never before another player's eyes.
            self.odds.take_if(|_| before.is_some_and(|(seat, _)| seat != view.viewer));
            let (board, view) = (table.view.board.clone(), view.clone());
            self.counting = Some(jobs.once("Counting the odds", move |stop| Odds::new(&board, &view, stop)));
        }
        if let Some(counted) = Job::finish(&mut self.counting) {
            self.odds = counted.ok();
        }
    }
}

/// A button for each person at the screen.
fn holds_ui(ui: &mut Ui, privacy: &mut Privacy, table: &Table<Board>) {
    let (view, first) = (&table.view, privacy.key_holder(table));
    let here: Vec<_> = view.seats().filter(|&seat| view.player(seat).is_person()).collect();
    ui.spacing_mut().item_spacing.y = 3.0;
    widgets::note(ui, if here.is_empty() { "What everyone has seen." } else { "Hold your button to see your cards." });
    for pair in here.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &seat) in columns.iter_mut().zip(pair) {
                let name = words::shorten(&view.player(seat).name, if Some(seat) == first { 7 } else { 9 });
                ui.push_id(seat.0, |ui| privacy.hold_ui(ui, &name, seat, table));
            }
        });
    }
}

/// Once the game is over.
fn open_hands_ui(ui: &mut Ui, table: &Table<Board>) {
    let (view, card_width) = (table.latest(), (ui.available_width() - 13.0) / 4.0);
    for (player, detective) in view.players.iter().zip(&view.position.seats) {
        widgets::section(ui, &format!("Hand of {}", player.name));
        cards_ui(ui, &view.board, detective.hand.unwrap_or_default(), card_width, None);
    }
}

/// A column for each player, with what the viewer has seen of their cards. The assistant has the envelope in place of the
/// viewer, and odds in place of marks.
fn sheet_ui(ui: &mut Ui, odds: Option<&Odds>, table: &mut Table<Board>) {
    let (board, view) = (table.view.board.clone(), table.view.position.clone());
    let first = view.viewer.unwrap_or_default();
    let holders = [odds.is_none().then_some(first)].into_iter().chain(first.others(view.seats.len()).map(Some));
    let holders: Vec<_> = holders.collect();
    let rows = (board.all_cards().len() + Category::ALL.len()) as f32;
    let height = ((ui.clip_rect().bottom() - ui.cursor().top() - 6.0) / rows).floor().clamp(SHORTEST_ROW, ROW + 4.0);
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(0.0, 0.0), height);
    ui.spacing_mut().icon_width = height.min(17.0) - 3.0;
    let name = vec2((ui.available_width() - COLUMN * holders.len() as f32).max(NAME_WIDTH * 0.7), height);
    for category in Category::ALL {
        ui.horizontal(|ui| {
            let heading = widgets::strong(board.design.words.heading(category), 12.5).color(theme::palette(ui).accent);
            cell_ui(ui, name, |ui| drop(ui.label(heading)));
            for &holder in &holders {
                holder_ui(ui, height, table, holder);
            }
        });
        for card in board.deck(category).iter() {
            ui.horizontal(|ui| {
                cell_ui(ui, name, |ui| match view.viewer {
                    Some(_) => tick_ui(ui, card, &view, table),
                    None => drop(ui.label(egui::RichText::new(text::own(&board.brief_name(card))).size(12.5))),
                });
                for &holder in &holders {
                    let entry = odds.map_or_else(|| marked(&view, card, holder), |odds| counted(odds, card, holder));
                    entry_ui(ui, height, entry, card, holder, table);
                }
            });
        }
    }
}

fn cell_ui(ui: &mut Ui, size: egui::Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(size.x);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        contents(ui);
    });
}

fn tick_ui(ui: &mut Ui, card: Card, view: &View, table: &mut Table<Board>) {
    let (name, seen) = (table.view.board.brief_name(card), view.seen().contains(card));
    let mut ticked = seen || table.view.record.contains(card);
    let tick = ui
        .add_enabled(!seen, egui::Checkbox::new(&mut ticked, egui::RichText::new(text::own(&name)).size(12.5)))
        .accessible_name(format!("Tick {name}"));
    if tick
        .on_disabled_hover_text(if view.hand.contains(card) { "It is in your hand." } else { "It was shown to you." })
        .changed()
    {
        table.note(ToggleTick(card));
    }
}

fn holder_name(table: &Table<Board>, holder: Option<Seat>) -> String {
    words::brief(holder.map_or("the envelope", |seat| &table.view.player(seat).name))
}

fn holder_ui(ui: &mut Ui, height: f32, table: &Table<Board>, holder: Option<Seat>) {
    let heading =
        widgets::art(ui, vec2(COLUMN, height), |picture, rect| match holder {
            Some(seat) => art::pawn(&table.view.board.design, table.view.position.detective(seat).suspect.index())
                .draw(picture, rect.center(), 0.47),
            None => picture.symbol("✉", rect.center(), 1.0),
        });
    heading.on_hover_text(holder_name(table, holder));
}

/// One box of the sheet.
struct Entry {
    sign: String,
    /// How strongly it is tinted, from 0 to 1.
    weight: f32,
    meaning: String,
}

fn marked(view: &View, card: Card, holder: Option<Seat>) -> Entry {
    let (sign, weight, meaning) = match holder.and_then(|seat| view.mark(card, seat)) {
        Some(Mark::Holds) => (icons::ICON_CHECK.codepoint, 1.0, "they have it"),
        Some(Mark::Lacks) => ("×", 0.0, "they passed on it"),
        Some(Mark::Maybe) => ("?", 0.35, "they showed someone a card, which may have been this"),
        None => ("", 0.0, "nothing has been seen"),
    };
    Entry { sign: sign.into(), weight, meaning: meaning.into() }
}

fn counted(odds: &Odds, card: Card, holder: Option<Seat>) -> Entry {
    let share = odds.share(card, holder);
    let sign = match odds.fact(card, holder) {
        Some(true) => icons::ICON_CHECK.codepoint.to_owned(),
        Some(false) => "·".to_owned(),
        None => (share * 100.0).round().clamp(1.0, 99.0).to_string(),
    };
    Entry { sign, weight: share as f32, meaning: format!("{:.1}%", share * 100.0) }
}

fn entry_ui(ui: &mut Ui, height: f32, entry: Entry, card: Card, holder: Option<Seat>, table: &Table<Board>) {
    let (palette, (rect, response)) =
        (theme::palette(ui), ui.allocate_exact_size(vec2(COLUMN, height), Sense::hover()));
    let fill = if holder.is_none() { palette.warning } else { palette.accent };
    ui.painter().rect_filled(Rect::shrink(rect, 1.0), 2, palette.control.lerp_to_gamma(fill, entry.weight * 0.55));
    let colour = if entry.weight > 0.0 { palette.text } else { palette.quiet };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &entry.sign, FontId::proportional(11.5), colour);
    let words =
        || format!("{} with {}: {}", table.view.board.brief_name(card), holder_name(table, holder), entry.meaning);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    response.on_hover_ui(|ui| {
        ui.label(words());
    });
}
