//! The race's tools, and what its editor keeps besides the design.

use super::{questions::table::QuestionTable, sheet::Sheet, tuning::Tuning};
use crate::{
    engine::{Outlines, Photo, Refusal, Seat, words},
    games::race::{Board, Card, Coins, Design, JumpKind, PictureSlot, Token, cards::OwnCard, ready, tokens},
    language::{Message, message},
    ui::{
        command::{Availability, Command},
        design::{Edit, Editor, Fairness, Tool},
        kit::{Cached, icons},
    },
};
use egui::Key;

pub const NEW_AMOUNT: Coins = Coins(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RaceTool {
    Jump(JumpKind),
    Coins,
    Card,
    Caption,
    Sticker,
    Track,
    Branch,
    Mark,
    Token,
    /// Picks the cell that a seat starts on.
    Start(Seat),
    /// Picks the cell that a step goes to. The step is counted among all of its sheet's, options included.
    Target(Sheet, usize),
}

/// What a picture was last asked for.
#[derive(Clone, Copy)]
pub enum WantedPhoto {
    For(PictureSlot),
    Sticker,
}

/// A list that is to become captions.
#[derive(Default)]
pub struct CaptionList {
    pub text: String,
    pub is_spread: bool,
}

/// What the card tool places.
#[derive(Clone, PartialEq)]
pub enum HeldCard {
    Listed(Card),
    /// It joins the design when it is first placed.
    Ready(OwnCard),
}

/// What the token tool places.
#[derive(Clone, PartialEq)]
pub enum HeldToken {
    /// By its place in the design. With no tokens yet, it is a key.
    Listed(usize),
    Card(OwnCard),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardList {
    Ready,
    Original,
    Yours,
}

pub struct RaceEditor {
    pub(super) held: HeldCard,
    /// Until one is chosen, it follows the design.
    pub(super) card_list: Option<CardList>,
    /// What the mark tool paints.
    pub(super) mark: usize,
    pub(super) token: HeldToken,
    /// Without pawns there is no track, and no tool for one.
    has_track: bool,
    /// The presses on the board so far.
    presses: u64,
    /// The last is shown, and was opened from the one before.
    pub(super) sheets: Vec<Sheet>,
    /// The sheet's name is to be typed at once.
    pub(super) is_naming: bool,
    /// The tool to go back to once a cell is picked, and the presses on the board before it.
    pub(super) picking: Option<(Option<RaceTool>, u64)>,
    /// Money stays on offer when the last of it is taken off the board, until it is turned off.
    pub(super) shows_money: bool,
    uses_money: Cached<u64, bool>,
    /// The presses on the board, the own cards, and whether there were objects, when the design was last a starter.
    pub(super) untouched: Option<(u64, usize, bool)>,
    pub(super) table: QuestionTable,
    pub(super) tuning: Option<Tuning>,
    pub(super) fairness: Option<Fairness<Self>>,
    /// The press on the board after which the caption's field was given the focus.
    pub(super) captioning: u64,
    /// Counts the previews that tuning has shown.
    pub(super) previews: u64,
    pub(super) wanted_photo: Option<WantedPhoto>,
    /// It becomes a sticker in the next frame, where it can also be selected.
    new_sticker: Option<Photo>,
    pub(super) captions: CaptionList,
    /// Of the background with this key, once its spaces are being clicked.
    pub(super) outlines: Option<(u64, Option<Outlines>)>,
}

impl Default for RaceEditor {
    fn default() -> Self {
        Self {
            held: HeldCard::Listed(Card::LoseCoins(NEW_AMOUNT)),
            card_list: None,
            mark: 0,
            token: HeldToken::Listed(0),
            has_track: true,
            presses: 0,
            sheets: Vec::new(),
            is_naming: false,
            picking: None,
            shows_money: false,
            uses_money: Cached::default(),
            untouched: None,
            table: QuestionTable::default(),
            tuning: None,
            fairness: None,
            captioning: 0,
            previews: 0,
            wanted_photo: None,
            new_sticker: None,
            captions: CaptionList::default(),
            outlines: None,
        }
    }
}

impl HeldCard {
    /// The card as the design lists it.
    pub fn listed_in(&self, design: &mut Design) -> Result<Card, Refusal> {
        match self {
            Self::Listed(card) => Ok(card.clone()),
            Self::Ready(card) => design.add_ready_card(card.clone()).map(Card::Own),
        }
    }
}

impl HeldToken {
    /// The card that a click on the track lays.
    pub fn card(&self, design: &Design) -> OwnCard {
        match self {
            Self::Listed(index) => {
                design.card_for_token(design.tokens.get(*index).unwrap_or(&design.stock_token(tokens::KEY)))
            }
            Self::Card(card) => card.clone(),
        }
    }
}

impl RaceEditor {
    pub(super) fn hold(&mut self, card: HeldCard, edit: &mut Edit<'_, Self>) {
        (self.held, edit.state.tool) = (card, Some(RaceTool::Card));
    }

    /// An open card or token is also in hand, so that a click on the board places it.
    pub(super) fn open(&mut self, sheet: Sheet, edit: &mut Edit<'_, Self>) {
        match sheet {
            _ if !self.sheets.is_empty() => {}
            Sheet::Card(index) => {
                self.hold(HeldCard::Listed(Card::Own(edit.design.own_cards[index].name.clone())), edit)
            }
            Sheet::Token(index) => (self.token, edit.state.tool) = (HeldToken::Listed(index), Some(RaceTool::Token)),
            Sheet::Deck(_) | Sheet::Throw(_) | Sheet::Questions => {}
        }
        self.sheets.push(sheet);
        edit.state.loose = None;
        (self.tuning, self.fairness) = (None, None);
    }

    pub(super) fn open_card(&mut self, name: &str, edit: &mut Edit<'_, Self>) {
        if let Some(id) = edit.design.own_card_id(name) {
            self.open(Sheet::Card(id.index()), edit);
        }
    }

    /// Takes up a tool for one press on the board.
    pub(super) fn pick_with(&mut self, tool: RaceTool, edit: &mut Edit<'_, Self>) {
        self.picking.get_or_insert((edit.state.tool, edit.state.presses));
        edit.state.tool = Some(tool);
    }

    /// A new drawing begins with its spaces.
    fn follow_drawing(&mut self, edit: &mut Edit<'_, Self>) {
        let Some(photo) = edit.design.pictures.background.as_ref().filter(|_| edit.design.is_freehand()) else {
            return;
        };
        if self.outlines.is_none() && edit.design.spaces.is_empty() {
            edit.state.tool = Some(RaceTool::Track);
        }
        let is_tracing = matches!(edit.state.tool, Some(RaceTool::Track | RaceTool::Branch));
        if is_tracing && self.outlines.as_ref().is_none_or(|(key, _)| *key != photo.key()) {
            self.outlines = Some((photo.key(), Outlines::of(photo)));
        }
    }

    fn holds_something_gone(&self, design: &Design) -> bool {
        let HeldCard::Listed(card) = &self.held else { return false };
        card.city().is_some_and(|name| design.city_id(name).is_none())
            || card.own().is_some_and(|name| design.own_card_id(name).is_none())
            || (!self.shows_money && card.is_about_money())
    }
}

impl Editor for RaceEditor {
    type Game = Board;
    type Tool = RaceTool;

    const HAS_WEIGHTS: bool = true;
    const TOOLS: &'static [Tool<RaceTool>] = &[
        Tool::select(|| message!("editor-hint-select")),
        Tool::drag(
            RaceTool::Jump(JumpKind::Ladder),
            || message!("editor-jump-title", jump = "ladder"),
            icons::ICON_TOOLS_LADDER,
            Key::L,
            || message!("editor-hint-ladder"),
        ),
        Tool::drag(
            RaceTool::Jump(JumpKind::Snake),
            || message!("editor-jump-title", jump = "snake"),
            icons::ICON_GESTURE,
            Key::S,
            || message!("editor-hint-snake"),
        ),
        Tool::click(
            RaceTool::Coins,
            || message!("editor-tool-coins"),
            icons::ICON_PAID,
            Key::C,
            || message!("editor-hint-coins"),
        ),
        Tool::click(
            RaceTool::Card,
            || message!("editor-card"),
            icons::ICON_STYLE,
            Key::D,
            || message!("editor-hint-card"),
        ),
        Tool::click(
            RaceTool::Caption,
            || message!("editor-caption"),
            icons::ICON_TITLE,
            Key::T,
            || message!("editor-hint-caption"),
        ),
        Tool::drag(
            RaceTool::Sticker,
            || message!("editor-tool-stickers"),
            icons::ICON_ADD_REACTION,
            Key::I,
            || message!("editor-hint-stickers"),
        ),
        Tool::drag(
            RaceTool::Track,
            || message!("editor-track"),
            icons::ICON_ROUTE,
            Key::K,
            || message!("editor-hint-track"),
        ),
        Tool::drag(
            RaceTool::Branch,
            || message!("editor-tool-branch"),
            icons::ICON_ALT_ROUTE,
            Key::Y,
            || message!("editor-hint-branch"),
        ),
        Tool::click(
            RaceTool::Token,
            || message!("editor-token"),
            icons::ICON_KEY,
            Key::O,
            || message!("editor-hint-token"),
        ),
        Tool::click(
            RaceTool::Mark,
            || message!("editor-marks"),
            icons::ICON_BRUSH,
            Key::B,
            || message!("editor-hint-marks"),
        ),
    ];

    fn offers(&self, tool: RaceTool) -> bool {
        matches!(tool, RaceTool::Card | RaceTool::Token | RaceTool::Sticker)
            || self.has_track && (tool != RaceTool::Coins || self.shows_money)
    }

    fn folds_away(design: &Design, tool: RaceTool) -> bool {
        match tool {
            RaceTool::Branch => design.branches.is_empty(),
            RaceTool::Token => design.tokens.is_empty(),
            RaceTool::Mark => design.marks.is_empty(),
            _ => false,
        }
    }

    fn update(&mut self, edit: &mut Edit<'_, Self>) {
        self.shows_money |= *self.uses_money.get(edit.revision, || edit.design.uses_money());
        if self.holds_something_gone(edit.design) {
            self.held = HeldCard::Ready(ready::cards(edit.design).swap_remove(0));
        }
        if let Some(photo) = self.new_sticker.take() {
            Self::add_photo_sticker(edit, photo);
        }
        self.follow_drawing(edit);
        self.sheets.retain(|sheet| sheet.exists(edit.design));
        self.mark = self.mark.min(edit.design.marks.len().saturating_sub(1));
        self.has_track = edit.design.rules.pawns > 0;
        if let HeldToken::Listed(index) = &mut self.token {
            *index = edit.design.tokens.len().saturating_sub(1).min(*index);
        }
        // A branch that is drawn shows its inspector, which an open sheet would hide.
        let was_pressed = std::mem::replace(&mut self.presses, edit.state.presses) != edit.state.presses;
        if (was_pressed && edit.state.tool == Some(RaceTool::Branch)) || edit.state.loose.is_some() {
            self.sheets.clear();
        }
        let is_pressed = edit.context.egui.input(|input| input.pointer.any_down());
        match (edit.state.tool, self.picking) {
            (Some(RaceTool::Target(..) | RaceTool::Start(_)), Some((_, presses)))
                if presses == edit.state.presses || is_pressed => {}
            (Some(RaceTool::Target(..) | RaceTool::Start(_)), picking) => {
                edit.state.tool = picking.and_then(|(tool, _)| tool)
            }
            (Some(tool), _) if !self.offers(tool) => edit.state.tool = None,
            _ => self.picking = None,
        }
        self.previews += u64::from(self.tuning.as_mut().is_some_and(|tuning| tuning.poll(edit.revision)));
    }

    fn can(&self, command: Command, board: Option<&Board>, _: usize) -> Availability {
        Tuning::can::<Self>(command, board)
    }

    fn run(&mut self, command: Command, edit: &mut Edit<'_, Self>) {
        self.sheets.clear();
        (self.tuning, self.fairness) = match command {
            Command::MakeFair => (None, Fairness::begin(edit)),
            _ => (Some(Tuning::new(edit, command, self.shows_money)), None),
        };
    }

    fn receive_photo(&mut self, design: &mut Design, photo: Photo) {
        match self.sheets.last() {
            Some(&Sheet::Card(index)) if index < design.own_cards.len() => {
                design.own_cards[index].picture = Some(photo)
            }
            Some(&Sheet::Token(index)) if index < design.tokens.len() => {
                design.change_token(index, Token { picture: Some(photo), ..design.tokens[index].clone() })
            }
            Some(Sheet::Questions) => self.table.receive_photo(design, photo),
            _ => match self.wanted_photo.take() {
                Some(WantedPhoto::For(slot)) => design.set_picture(slot, Some(photo)),
                Some(WantedPhoto::Sticker) => self.new_sticker = Some(photo),
                None => {}
            },
        }
    }

    fn reword(design: &Design, tool: &Tool<RaceTool>) -> [Message; 2] {
        match tool.tool {
            Some(RaceTool::Jump(kind)) if design.theme.is_some() => {
                let hint = match kind {
                    JumpKind::Ladder => message!("editor-hint-jump-up"),
                    JumpKind::Snake => message!("editor-hint-jump-down"),
                };
                [jump_title(design, kind), hint]
            }
            Some(RaceTool::Coins) if design.money.own_name().is_some() => {
                let money = words::shorten(&design.names().coins(), 14);
                [Message::verbatim(words::capitalise(&money)), message!("editor-hint-money", money)]
            }
            Some(RaceTool::Track | RaceTool::Branch) if design.is_freehand() => {
                [(tool.name)(), message!("editor-hint-spaces")]
            }
            _ => [(tool.name)(), (tool.hint)()],
        }
    }
}

pub fn jump_title(design: &Design, kind: JumpKind) -> Message {
    message!("editor-jump-title", jump = design.names().jump(kind))
}
