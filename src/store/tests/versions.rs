use crate::{
    engine::{Migration, StoredFormat},
    games::{DesignFormat, testing::assert_says},
    store::json,
};
use serde_json::{Value, json};

/// Version 2 renames a field, 3 only adds, 4 doubles the value, and 5 only adds.
struct Grown;

impl StoredFormat for Grown {
    const MIGRATIONS: &'static [Option<Migration>] = &[
        Some(|file| file["size"] = file.as_object_mut().unwrap().remove("length").unwrap()),
        None,
        Some(|file| file["size"] = (file["size"].as_u64().unwrap() * 2).into()),
        None,
    ];
}

#[test]
fn a_file_goes_through_the_migrations_after_its_own_version() {
    let rows = [
        (json!({ "version": 1, "length": 3 }), json!({ "version": 5, "size": 6 })),
        (json!({ "version": 3, "size": 3 }), json!({ "version": 5, "size": 6 })),
        (json!({ "version": 4, "size": 3 }), json!({ "version": 4, "size": 3 })),
    ];
    for (stored, wanted) in rows {
        assert_eq!(json::parse_file::<Grown, Value>(stored.to_string().as_bytes()), Ok(wanted));
    }
}

#[test]
fn each_format_is_newer_past_its_own_latest_version() {
    assert!(json::migrated::<Grown>(r#"{ "version": 5 }"#).is_ok());
    assert_says(&json::migrated::<Grown>(r#"{ "version": 6 }"#).unwrap_err(), "reads up to version 5");
    assert_says(&json::migrated::<Grown>(r#"{ "version": 0 }"#).unwrap_err(), "no version 0");
    assert_says(&json::migrated::<DesignFormat>(r#"{ "version": 5 }"#).unwrap_err(), "newer Gridsmith");
    let holding = r#"{ "version": 5, "design": { "new": true, "version": 5 } }"#;
    assert_says(&json::migrated::<Grown>(holding).unwrap_err(), "`design.version`: version 5 is from a newer");
}
