//! The viewer's hand and note sheet, with the assistant.

use super::cards::cards_ui;
use crate::{
    engine::{Seat, stats::slot, words},
    games::mystery::{Board, Card, Category, Odds, Phase, ToggleTick, View},
    picture::mystery as art,
    ui::{
        kit::{Job, Jobs, icons, text, theme, widgets},
        play::Table,
    },
};
use egui::{Align2, FontId, Rect, ScrollArea, Sense, Ui, vec2};

const ROW: f32 = 20.0;
const COLUMN: f32 = 26.0;
const NAME_WIDTH: f32 = 128.0;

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
    pub fn panel_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, jobs: &Jobs) {
        let holders = table.view.players.len() as f32;
        let width = (NAME_WIDTH + COLUMN * holders + 26.0).clamp(250.0, (ui.available_width() * 0.46).max(250.0));
        egui::Panel::left("notes").resizable(false).exact_size(width).frame(theme::panel(ui).inner_margin(8)).show(
            ui,
            |ui| match table
                .view
                .viewer
                .filter(|_| !matches!(table.view.position.phase, Phase::Deal | Phase::PlaceWeapons))
            {
                Some(seat) => {
                    ScrollArea::both()
                        .id_salt(seat.0)
                        .auto_shrink(false)
                        .show(ui, |ui| self.sheet_ui(ui, width - 26.0, seat, table, jobs))
                        .inner
                }
                None => {
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| public_ui(ui, width - 26.0, table)).inner
                }
            },
        );
    }

    fn sheet_ui(&mut self, ui: &mut Ui, width: f32, seat: Seat, table: &mut Table<Board>, jobs: &Jobs) {
        let (board, view) = (table.view.board.clone(), table.view.position.clone());
        ui.set_max_width(width);
        widgets::one_line(
            ui,
            widgets::strong(format!("Hand of {}", table.view.player(seat).name), 12.5).color(theme::palette(ui).accent),
        );
        cards_ui(ui, &board, view.hand, (width - 13.0) / 4.0, None);
        let assisted = slot(&mut self.assisted, seat.index());
        ui.checkbox(assisted, "Assistant: who holds what");
        let assisted = *assisted;
        if assisted {
            self.count(jobs, table, &view);
        }
        let odds = self.odds.as_ref().filter(|_| assisted);
        if let Some(odds) = odds {
            widgets::note(ui, odds.note());
        }
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(0.0, 0.0), ROW);
        let holders: Vec<_> =
            [None].into_iter().chain(seat.others(view.seats.len()).map(Some)).filter(|_| odds.is_some()).collect();
        let name_width = (width - COLUMN * holders.len() as f32).max(NAME_WIDTH * 0.7);
        for category in Category::ALL {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                cell_ui(ui, name_width, |ui| {
                    ui.label(
                        widgets::strong(board.design.words.heading(category), 12.5).color(theme::palette(ui).accent),
                    );
                });
                for &holder in holders.iter() {
                    holder_ui(ui, table, holder);
                }
            });
            for card in board.deck(category).iter() {
                ui.horizontal(|ui| {
                    cell_ui(ui, name_width, |ui| tick_ui(ui, card, &view, table));
                    if let Some(odds) = odds {
                        for &holder in holders.iter() {
                            odds_ui(ui, odds, card, holder, table);
                        }
                    }
                });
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

/// What anyone may see: the whole deck, or once the game is over, who held what.
fn public_ui(ui: &mut Ui, width: f32, table: &Table<Board>) {
    let (view, card_width) = (table.latest(), (width - 13.0) / 4.0);
    if view.status.is_over() {
        for (player, detective) in view.players.iter().zip(&view.position.seats) {
            widgets::section(ui, &format!("Hand of {}", player.name));
            cards_ui(ui, &view.board, detective.hand.unwrap_or_default(), card_width, None);
        }
    } else {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, ROW);
        widgets::section(ui, "All the cards in this game");
        widgets::note(ui, "A hand and its notes show only to the person who has the screen.");
        for deck in view.board.decks {
            for card in deck.iter() {
                ui.horizontal(|ui| {
                    widgets::art(ui, vec2(ROW, ROW), |picture, rect| {
                        art::card_art(picture, &view.board.design, view.board.locate(card), rect.center(), 1.0)
                    });
                    widgets::one_line(ui, text::own(view.board.name(card)));
                });
            }
            ui.separator();
        }
    }
}

fn cell_ui(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, ROW), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(width);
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

fn holder_ui(ui: &mut Ui, table: &Table<Board>, holder: Option<Seat>) {
    let heading =
        widgets::art(ui, vec2(COLUMN, ROW), |picture, rect| match holder {
            Some(seat) => art::pawn(&table.view.board.design, table.view.position.detective(seat).suspect.index())
                .draw(picture, rect.center(), 0.47),
            None => picture.symbol("✉", rect.center(), 1.0),
        });
    heading.on_hover_text(holder_name(table, holder));
}

fn odds_ui(ui: &mut Ui, odds: &Odds, card: Card, holder: Option<Seat>, table: &Table<Board>) {
    let (palette, share, (rect, response)) =
        (theme::palette(ui), odds.share(card, holder), ui.allocate_exact_size(vec2(COLUMN, ROW), Sense::hover()));
    let (text, colour) = match odds.fact(card, holder) {
        Some(true) => (icons::ICON_CHECK.codepoint.to_owned(), palette.text),
        Some(false) => ("·".to_owned(), palette.quiet),
        None => ((share * 100.0).round().clamp(1.0, 99.0).to_string(), palette.text),
    };
    let fill = if holder.is_none() { palette.warning } else { palette.accent };
    ui.painter().rect_filled(Rect::shrink(rect, 1.0), 2, palette.card.lerp_to_gamma(fill, share as f32 * 0.55));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(11.5), colour);
    let words =
        || format!("{} with {}: {:.1}%", table.view.board.brief_name(card), holder_name(table, holder), share * 100.0);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    response.on_hover_ui(|ui| {
        ui.label(words());
    });
}
