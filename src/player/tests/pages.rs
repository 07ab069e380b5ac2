use super::{homework::marked, quiz};
use crate::{
    games::{AnyDesign, testing::assert_says},
    language::Language,
    player::page_of,
    store::{
        import::{self, Content},
        shipped, web_page,
    },
};

fn page(design: &AnyDesign) -> String {
    page_of(design, &web_page::element(design).unwrap())
}

fn opened(page: &str) -> Result<AnyDesign, String> {
    match import::read(page.as_bytes(), Language::english()).map_err(|why| why.to_string())? {
        Content::Imported(read) => Ok(read.value),
        _ => panic!("it was taken for another kind of file"),
    }
}

#[test]
fn a_shipped_designs_page_is_light_and_opens_again_whole() {
    for (design, _) in shipped::all() {
        let page = page(&design);
        assert!(page.len() < 2_500_000, "{} takes {} bytes", design.title(), page.len());
        assert_eq!(opened(&page), Ok(design));
    }
}

#[test]
fn no_words_of_a_design_become_markup_or_fill_a_blank() {
    let tags = |page: &str| page.matches('<').count();
    let design = quiz("</script></title><!--<script>{{player}}");
    let (awkward, plain) = (page(&design), page(&quiz("Sums")));
    assert_eq!((tags(&awkward), opened(&awkward)), (tags(&plain), Ok(design)));
    assert!(awkward.len() < plain.len() + 1000);
    // Either would end an inline script early, or keep it from ending.
    assert_eq!((plain.matches("<script").count(), plain.contains("<!--")), (plain.matches("</script").count(), false));
}

#[test]
fn another_page_and_a_damaged_one_are_refused_with_the_cause() {
    let page = page(&quiz("Sums"));
    let rows = [
        ("<!DOCTYPE html>\n<p>a, b\n<p>c, d\n", "a web page that Gridsmith did not export"),
        (&page[..page.find("7 x 8").unwrap()], "cut short"),
        (&page.replacen("\"version\": 1", "\"version\": 99", 1), "newer Gridsmith"),
        (&page.replacen("\"columns\"", "\"cols\"", 1), "unknown field `cols`"),
    ];
    for (text, cause) in rows {
        assert_says(&opened(text).unwrap_err(), cause);
    }
}

/// The sample page has had its player and its scripts taken out, which no reader looks at.
#[test]
fn the_first_versions_page_and_results_still_open() {
    let design = opened(include_str!("../../../tests/samples/v1/page.html")).unwrap();
    let (report, refusals) = marked(&design, include_str!("../../../tests/samples/v1/homework.txt"));
    assert_eq!(
        (design.title(), report.summary.as_str(), refusals),
        ("Sums <3", "2 pupils, 1 question, 50% right.", vec![])
    );
}
