//! Writes `page/types.js` from the types that the host sends, so that `tsc` holds the page to them.

use crate::{
    host::{
        Order,
        http::{invitation::PageInvitation, results::Reports},
        room::{
            games::pairs::Scenery,
            lesson::OwnScore,
            people::{
                company::Myself,
                door::{Admission, OwnChange},
            },
            scene::{Clock, Scene},
            view::{Guide, HostedView},
        },
    },
    player::{Cover, HandedIn, Request, Update},
    screen::{mystery, pairs, race},
};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::Value;

const HEADER: &str =
    "// What the host sends. `UPDATE_SCHEMA=1 cargo test schema` writes this from the Rust types of the same names,
// in src/screen, src/host and src/player, where each field is described.\n\n";

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyExtras {
    Race(race::Extras),
    Pairs(pairs::Extras),
    Mystery(mystery::Extras),
    PairsScenery(Scenery),
}

fn typescript(schema: &Value) -> String {
    let each =
        |items: &Value, between| Some(items.as_array()?.iter().map(typescript).collect::<Vec<_>>().join(between));
    let choices = schema.get("oneOf").or(schema.get("anyOf")).unwrap_or(&Value::Null);
    let kind = |kind: &Value| match kind.as_str() {
        Some("object") => {
            let is_required = |name: &str| schema["required"].as_array().is_some_and(|all| all.contains(&name.into()));
            let field = |(name, of): (&String, _)| match is_required(name) {
                true => format!("{name}: {}", typescript(of)),
                false => format!("{name}?: {}", typescript(of).trim_end_matches(" | null")),
            };
            let fields: Vec<_> = schema["properties"].as_object().into_iter().flatten().map(field).collect();
            // A flattened enum gives an object the fields of one of its variants.
            let flattened = each(choices, " & ").map(|variants| format!(" & Partial<{variants}>"));
            format!("{{{}}}{}", fields.join(", "), flattened.unwrap_or_default())
        }
        Some("array") => match (each(&schema["prefixItems"], ", "), schema["maxItems"].as_u64()) {
            (Some(items), _) => format!("[{items}]"),
            (None, Some(length)) => format!("[{}]", vec![typescript(&schema["items"]); length as usize].join(", ")),
            (None, None) => format!("Array<{}>", typescript(&schema["items"])),
        },
        Some("integer") => "number".into(),
        Some(plain) => plain.into(),
        None => each(choices, " | ").unwrap_or("unknown".into()),
    };
    match (schema["$ref"].as_str(), &schema["enum"], &schema["type"]) {
        (Some(path), ..) => path.trim_start_matches("#/$defs/").into(),
        _ if !schema["const"].is_null() => schema["const"].to_string(),
        (_, Value::Array(values), _) => values.iter().map(Value::to_string).collect::<Vec<_>>().join(" | "),
        (.., Value::Array(kinds)) => kinds.iter().map(kind).collect::<Vec<_>>().join(" | "),
        (.., one) => kind(one),
    }
}

#[test]
fn the_page_has_the_schema_of_what_the_host_sends() {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<(HostedView<Scene<AnyExtras, ()>>, Guide, mystery::Odds, Clock, Order, PageInvitation)>();
    generator.subschema_for::<(OwnScore, Reports, Admission, Myself, OwnChange)>();
    generator.subschema_for::<(Cover, HandedIn, Request, Update<HostedView<Scene<AnyExtras, ()>>>)>();
    let types =
        generator.definitions().iter().map(|(name, of)| format!("/** @typedef {{{}}} {name} */\n", typescript(of)));
    let wanted = format!("{HEADER}{}\nexport {{}};\n", types.collect::<String>());
    crate::games::testing::assert_recorded("src/host/page/types.js", &wanted, "UPDATE_SCHEMA");
}
