//! A file's name as a person would type it, whichever system wrote it.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::format;

pub fn as_typed(name: &OsStr) -> String {
    name_in(name.as_encoded_bytes())
}

/// Each part by itself, since they may have come from different systems.
pub fn path_as_typed(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
    parts.map(name_in).collect()
}

/// A file's name. Korean Windows writes it in CP949 in a zip, and a Mac takes each syllable apart.
pub fn name_in(bytes: &[u8]) -> String {
    format::decode(bytes).nfc().collect()
}

#[test]
fn a_hangul_name_from_any_system_reads_as_typed() {
    let families =
        "김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 전 홍 유 고 문 양 손 배 백 허 차 탁";
    for family in families.split(' ') {
        for rest in ["", "준", "철수", "영희", "민서", " 하나", "똠방", "찬혁", "지우_101"]
        {
            for ending in ["", ".py", "/Main.java"] {
                let name = format!("{family}{rest}{ending}");
                let windows = encoding_rs::EUC_KR.encode(&name).0;
                // A few names of one syllable are UTF-8 too, and nothing can tell.
                if str::from_utf8(&windows).is_err() {
                    assert_eq!(name_in(&windows), name);
                }
                assert_eq!(name_in(String::from_iter(name.nfd()).as_bytes()), name);
            }
        }
    }
}
