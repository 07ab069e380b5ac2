//! The interface's colours, type and spacing.

use crate::{
    engine::{Colour, Lettering},
    picture::font::{self, Typeface},
};
use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke, TextStyle, Ui, vec2,
};

pub const LEFT_PANEL_WIDTH: f32 = 204.0;
/// What is left for the board beside the widest panel.
pub const SMALLEST_BOARD: f32 = 230.0;
pub const RIGHT_PANEL_WIDTH: f32 = 304.0;

/// Marks on a board, which has its own colours whatever the theme.
pub const PICKED: Colour = Colour::hex(0x1493ff);
pub const WRONG: Colour = Colour::hex(0xe5342b);
pub const DOUBTFUL: Colour = Colour::hex(0xf59e0b);
pub const WELCOME: Colour = Colour::hex(0x22c55e);
pub const DIFFERENT: Colour = Colour::hex(0xb026d9);
pub const BANNER: Colour = Colour::hex(0x23303a);

#[derive(Clone, Copy)]
pub struct Palette {
    pub desk: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_wash: Color32,
    pub error: Color32,
    pub warning: Color32,
    pub good: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Palette = Palette {
    desk: hex(0xe7e0d3),
    panel: hex(0xf8f5ef),
    card: hex(0xffffff),
    control: hex(0xeae5da),
    line: hex(0xd6cfc0),
    text: hex(0x28241f),
    quiet: hex(0x6b6459),
    accent: hex(0x14707f),
    on_accent: hex(0xffffff),
    accent_wash: hex(0xcfe6e8),
    error: hex(0xbb2d25),
    warning: hex(0x9a5b00),
    good: hex(0x237a3e),
};

const DARK: Palette = Palette {
    desk: hex(0x16181c),
    panel: hex(0x22252b),
    card: hex(0x2c3038),
    control: hex(0x383d47),
    line: hex(0x424853),
    text: hex(0xe9e7e2),
    quiet: hex(0xa3a7af),
    accent: hex(0x56c2d2),
    on_accent: hex(0x0c2226),
    accent_wash: hex(0x21505a),
    error: hex(0xff8478),
    warning: hex(0xf2b84b),
    good: hex(0x72d390),
};

pub fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { DARK } else { LIGHT }
}

pub fn colour32(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn colour(colour: Color32) -> Colour {
    Colour(colour.to_srgba_unmultiplied())
}

pub fn bold(size: f32) -> FontId {
    lettered(Lettering::Plain, size)
}

pub fn lettered(lettering: Lettering, size: f32) -> FontId {
    static FAMILIES: std::sync::LazyLock<[FontFamily; Lettering::ALL.len()]> =
        std::sync::LazyLock::new(|| Lettering::ALL.map(|lettering| FontFamily::Name(format!("{lettering:?}").into())));
    FontId::new(size, FAMILIES[lettering as usize].clone())
}

pub fn panel(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(12, 10))
}

pub fn card(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).card).stroke(Stroke::new(1.0, palette(ui).line)).corner_radius(8).inner_margin(10)
}

pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    fonts.font_data.insert("icons".into(), egui_material_icons::font_insert().data.into());
    let bold_families = Lettering::ALL.map(|lettering| (lettered(lettering, 1.0).family, Typeface::Bold(lettering)));
    for (family, face) in [(FontFamily::Proportional, Typeface::Regular)].into_iter().chain(bold_families) {
        let mut names = Vec::from([face, face.usual()].map(|face| format!("{face:?}")));
        names.dedup();
        fonts.font_data.insert(names[0].clone(), FontData::from_static(font::FILES[face.index()]).into());
        fonts.families.insert(family, names.into_iter().chain(["icons".to_owned()]).chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
    super::text::install(ctx);
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, DARK));
}

fn restyle(style: &mut egui::Style, palette: Palette) {
    let regular = FontId::proportional;
    style.text_styles.extend([
        (TextStyle::Body, regular(13.5)),
        (TextStyle::Button, regular(13.5)),
        (TextStyle::Small, regular(11.5)),
    ]);
    style.text_styles.insert(TextStyle::Heading, bold(18.0));
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(6.0, 6.0), vec2(9.0, 4.0), vec2(40.0, 26.0));
    (spacing.icon_width, spacing.menu_margin, spacing.combo_height) = (16.0, Margin::same(6), 380.0);
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.floating_allocated_width = 8.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) = (palette.panel, palette.panel, palette.card);
    visuals.extreme_bg_color = if visuals.dark_mode { palette.desk } else { palette.card };
    (visuals.weak_text_color, visuals.hyperlink_color) = (Some(palette.quiet), palette.accent);
    (visuals.error_fg_color, visuals.warn_fg_color) = (palette.error, palette.warning);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (palette.accent_wash, Stroke::new(1.0, palette.text));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(12), CornerRadius::same(8));
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.text_cursor.blink = false;
    let hover = palette.control.lerp_to_gamma(palette.accent, 0.14);
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, hover, palette.line),
        (&mut widgets.active, hover, palette.accent),
        (&mut widgets.open, hover, palette.line),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, Stroke::new(1.0, edge));
        (state.fg_stroke.color, state.corner_radius, state.expansion) = (palette.text, CornerRadius::same(5), 0.0);
    }
}
