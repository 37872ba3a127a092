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
    if props.url.len() > MAX_BYTES {
        return Html::default();
    }
    let Ok(code) = QrCode::encode_text(&props.url, QrCodeEcc::Medium) else {
        return Html::default();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{x} {y}h1v1h-1z");
            }
        }
    }
    let corner = -QUIET_ZONE;
    let width = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={props.label.clone()} viewBox={format!("{corner} {corner} {width} {width}")}>
            // A browser that darkens pages changes backgrounds, but not drawings.
            <rect x={corner.to_string()} y={corner.to_string()} width="100%" height="100%" fill="#fff" />
            <path d={path} />
        </svg>
    }
}
