use super::{
    Failure,
    input::{Input, open_as, open_list},
    list_input::ListArguments,
    output::remark,
};
use crate::{
    formats::race_grid::Edition,
    games::ListGame,
    language::Message,
    picture::{
        Ink,
        print::{Backs, MAX_SHEETS_ACROSS, Making, Paper, Poster, PosterSize, Setup},
        render::MAX_PIXELS_TO_A_SIDE,
    },
    player,
    store::{
        FileError,
        export::{self, Format, Options},
    },
};
use clap::value_parser;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A design, saved game, exported web page, race grid, spreadsheet board, question list or word list
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file ending in .json, .txt, .csv, .png, .svg, .pdf or .html
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The set-up file of a spreadsheet board [default: the one beside it]
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// The edition of the original game that a race grid of three sections is from [default: the one that its lines show]
    #[arg(long, value_name = "YEAR", value_parser = Edition::ALL.map(Edition::year))]
    edition: Option<String>,
    #[command(flatten)]
    list: ListArguments,
    /// Pixels along the longer side of a PNG or SVG
    #[arg(long, value_name = "N", default_value_t = Options::default().pixels, value_parser = value_parser!(u32).range(16..=i64::from(MAX_PIXELS_TO_A_SIDE)))]
    size: u32,
    /// The pairs stage that a PNG or SVG shows
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    stage: u8,
    /// The paper of a PDF
    #[arg(long, default_value = "a4", value_parser = ["a4", "letter", "a3"])]
    paper: String,
    /// Make a kit's board as large as fits on N by N sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MAX_SHEETS_ACROSS as i64))]
    across: u8,
    /// Make a PDF of the board alone: a1, a2, a3, a4, letter, or its sides in millimetres, such as 500x700
    #[arg(long, value_name = "SIZE", conflicts_with = "across")]
    poster: Option<PosterSize>,
    /// Give the poster bleed and crop marks
    #[arg(long, requires = "poster")]
    print_shop: bool,
    /// Print the poster on sheets of --paper, to be joined
    #[arg(long, requires = "poster", conflicts_with = "print_shop")]
    tiled: bool,
    /// Make a PDF of the questions or pairs alone, to be answered in pencil
    #[arg(long, conflicts_with_all = ["poster", "across"])]
    worksheet: bool,
    /// Where a PDF has the backs of cards and tiles: on the other side, beside them to fold, or nowhere
    #[arg(long, default_value = "behind", value_parser = ["behind", "beside", "none"])]
    backs: String,
    /// Give a PDF white grounds and outlines
    #[arg(long)]
    save_ink: bool,
}

impl Arguments {
    fn print_setup(&self) -> Setup {
        let paper = Paper::ALL.into_iter().find(|paper| paper.name().eq_ignore_ascii_case(&self.paper));
        let mut setup = Setup::on(paper.unwrap_or_default(), self.across.into());
        let making = match (self.print_shop, self.tiled) {
            (true, _) => Making::PrintShop,
            (_, true) => Making::Tiles,
            _ => Making::OneSheet,
        };
        setup.poster = self.poster.map(|size| Poster { size, making });
        setup.is_worksheet = self.worksheet;
        setup.backs = match self.backs.as_str() {
            "beside" => Backs::Beside,
            "none" => Backs::None,
            _ => Backs::Behind,
        };
        setup.ink = if self.save_ink { Ink::Saving } else { Ink::Full };
        setup
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let output = &arguments.output;
    let format = Format::of_path(output).ok_or_else(|| {
        FileError::write(output, Message::verbatim("its ending must be .json, .txt, .csv, .png, .svg, .pdf or .html"))
    })?;
    let edition = Edition::ALL.into_iter().find(|edition| arguments.edition.as_deref() == Some(edition.year()));
    let Input { design, game, imported_from } = match arguments.list.are_given() {
        true => open_list(&arguments.input, &arguments.list)?,
        false => open_as(&arguments.input, arguments.setup.as_deref(), edition)?,
    };
    let format = format.suited_to(design.kind());
    if arguments.worksheet && (format != Format::Pdf || ListGame::of(&design).is_none()) {
        return Err(Failure::Call("A worksheet is a .pdf, of a design with questions or two-sided pairs.".into()));
    }
    let sources: Vec<_> = imported_from.into_iter().chain([arguments.input.clone()]).collect();
    export::check_targets(format, output, &sources)?;
    let options =
        Options { pixels: arguments.size, page: usize::from(arguments.stage) - 1, print: arguments.print_setup() };
    export::write(&design, format, options, output, player::page_of)?;
    if game.is_some() {
        remark("Only the saved game's design was written; its moves are left out.");
    }
    for loss in export::losses(&design, format) {
        remark(loss);
    }
    for setup in format.paths(output).iter().skip(1) {
        remark(format!("The set-up file is {}.", setup.display()));
    }
    Ok(())
}
