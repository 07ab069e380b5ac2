//! The app's menu on macOS. winit's own has a Quit that ends the process without a question about unsaved work.

use crate::{
    language::{Language, say},
    ui::kit::speech::Speaks,
};
use muda::{
    Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu,
    accelerator::{Accelerator, CMD_OR_CTRL, Code},
};
use std::{cell::RefCell, sync::Arc};
use winit::{event_loop::EventLoopBuilder, platform::macos::EventLoopBuilderExtMacOS};

const QUIT: &str = "quit";

thread_local! {
    /// The menu that macOS is using, and its language. There is none if it could not be made.
    static SHOWN: RefCell<Option<(Language, Option<Menu>)>> = const { RefCell::new(None) };
}

pub fn omit_default(builder: &mut EventLoopBuilder<eframe::UserEvent>) {
    builder.with_default_menu(false);
}

/// If the menu cannot be made, Cmd+Q still works, as the shortcut of File > Quit.
pub fn install(ctx: &egui::Context) {
    ctx.on_end_pass("macOS menu", Arc::new(|ui| show_in(ui.language())));
    let ctx = ctx.clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event| {
        if event.id == QUIT {
            // The same request as the window's close button makes.
            ctx.send_viewport_cmd_to(egui::ViewportId::ROOT, egui::ViewportCommand::Close);
        }
    })));
}

fn show_in(language: Language) {
    if SHOWN.with_borrow(|shown| shown.as_ref().is_none_or(|(shown_in, _)| *shown_in != language)) {
        let menu = menu_in(language).ok().inspect(Menu::init_for_nsapp);
        SHOWN.set(Some((language, menu)));
    }
}

fn menu_in(language: Language) -> muda::Result<Menu> {
    let keys = Accelerator::new(CMD_OR_CTRL, Code::KeyQ);
    let app = Submenu::with_items(
        "Gridsmith",
        true,
        &[
            &PredefinedMenuItem::services(Some(&say!(language, "macos-services"))),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(Some(&say!(language, "macos-hide"))),
            &PredefinedMenuItem::hide_others(Some(&say!(language, "macos-hide-others"))),
            &PredefinedMenuItem::show_all(Some(&say!(language, "macos-show-all"))),
            &PredefinedMenuItem::separator(),
            &MenuItem::with_id(QUIT, say!(language, "macos-quit"), true, Some(keys)),
        ],
    )?;
    Menu::with_items(&[&app])
}
