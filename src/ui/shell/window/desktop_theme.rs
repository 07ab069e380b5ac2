//! Light or dark on Linux, where winit does not know which the desktop uses. The settings portal does.

use ashpd::desktop::settings::{ColorScheme, Settings};
use egui::{SystemTheme, Theme, ViewportCommand, mutex::Mutex};
use futures_lite::StreamExt;
use std::sync::Arc;

pub fn follow(ctx: &egui::Context) {
    let desktop = install(ctx);
    let ctx = ctx.clone();
    // With no portal, the theme stays light.
    std::thread::spawn(move || {
        pollster::block_on(listen(|scheme| {
            *desktop.lock() = scheme;
            ctx.request_repaint();
        }))
    });
}

async fn listen(mut tell: impl FnMut(ColorScheme)) -> ashpd::Result<()> {
    let settings = Settings::new().await?;
    let mut changes = std::pin::pin!(settings.receive_color_scheme_changed().await?);
    tell(settings.color_scheme().await?);
    while let Some(scheme) = changes.next().await {
        tell(scheme);
    }
    Ok(())
}

/// Returns the place to put the desktop's choice.
fn install(ctx: &egui::Context) -> Arc<Mutex<ColorScheme>> {
    let desktop = Arc::new(Mutex::new(ColorScheme::NoPreference));
    // Left to itself, the title bar would not follow a change of the desktop's.
    ctx.options_mut(|options| options.sync_window_theme = false);
    ctx.add_plugin(DesktopTheme { desktop: desktop.clone(), title_bar: None });
    desktop
}

struct DesktopTheme {
    desktop: Arc<Mutex<ColorScheme>>,
    title_bar: Option<Theme>,
}

impl egui::Plugin for DesktopTheme {
    fn debug_name(&self) -> &'static str {
        "desktop theme"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.system_theme = Some(match *self.desktop.lock() {
            ColorScheme::PreferDark => Theme::Dark,
            ColorScheme::PreferLight | ColorScheme::NoPreference => Theme::Light,
        });
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        let theme = ui.ctx().theme();
        if self.title_bar.replace(theme) != Some(theme) {
            ui.ctx().send_viewport_cmd(ViewportCommand::SetTheme(match theme {
                Theme::Dark => SystemTheme::Dark,
                Theme::Light => SystemTheme::Light,
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::ThemePreference;

    #[test]
    fn the_system_theme_and_the_title_bar_follow_the_desktop() {
        let mut harness = egui_kittest::Harness::new_ui(|_| ());
        let desktop = install(&harness.ctx);
        for (preference, scheme, theme, title_bar) in [
            (ThemePreference::System, ColorScheme::PreferDark, Theme::Dark, SystemTheme::Dark),
            (ThemePreference::System, ColorScheme::NoPreference, Theme::Light, SystemTheme::Light),
            (ThemePreference::Dark, ColorScheme::PreferLight, Theme::Dark, SystemTheme::Dark),
        ] {
            harness.ctx.set_theme(preference);
            *desktop.lock() = scheme;
            harness.step();
            assert_eq!(harness.ctx.theme(), theme);
            let commands = &harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
            assert_eq!(commands, &[ViewportCommand::SetTheme(title_bar)]);
        }
    }
}
