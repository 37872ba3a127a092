//! A link for a camera to read.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The white border that readers need, in modules.
const QUIET_ZONE: i32 = 4;
/// A longer link makes a code too fine to read off a phone.
const MAX_BYTES: usize = 600;

#[derive(PartialEq, Properties)]
pub struct QrProps {
    pub url: String,
    pub label: String,
}

#[component]
pub fn Qr(props: &QrProps) -> Html {
    let fits = props.url.len() <= MAX_BYTES;
    let Some(Ok(code)) = fits.then(|| QrCode::encode_text(&props.url, QrCodeEcc::Medium)) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = String::from_iter(dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
    let (corner, width) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    html! {
        <svg class="qr" role="img" aria-label={props.label.clone()} viewBox={format!("{corner} {corner} {width} {width}")}>
            <path d={path} />
        </svg>
    }
}
