//! The app's menu on macOS. winit's own has a Quit that ends the process without a question about unsaved work.

use muda::{
    Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu,
    accelerator::{Accelerator, CMD_OR_CTRL, Code},
};
use std::sync::Arc;
use winit::{event_loop::EventLoopBuilder, platform::macos::EventLoopBuilderExtMacOS};

pub fn omit_default(builder: &mut EventLoopBuilder<eframe::UserEvent>) {
    builder.with_default_menu(false);
}

/// If the menu cannot be made, Cmd+Q still works, as the shortcut of File > Quit.
pub fn install(ctx: &egui::Context) {
    let quit = MenuItem::new("Quit Gridsmith", true, Some(Accelerator::new(CMD_OR_CTRL, Code::KeyQ)));
    let Ok(menu) = menu_with(&quit) else { return };
    let (ctx, quit) = (ctx.clone(), quit.id().clone());
    MenuEvent::set_event_handler(Some(Arc::new(move |event| {
        if event.id == quit {
            // The same request as the window's close button makes.
            ctx.send_viewport_cmd_to(egui::ViewportId::ROOT, egui::ViewportCommand::Close);
        }
    })));
    menu.init_for_nsapp();
    // macOS uses it for as long as the process lives.
    std::mem::forget(menu);
}

fn menu_with(quit: &MenuItem) -> muda::Result<Menu> {
    let app = Submenu::with_items(
        "Gridsmith",
        true,
        &[
            &PredefinedMenuItem::services(None),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(Some("Hide Gridsmith")),
            &PredefinedMenuItem::hide_others(None),
            &PredefinedMenuItem::show_all(None),
            &PredefinedMenuItem::separator(),
            quit,
        ],
    )?;
    Menu::with_items(&[&app])
}
