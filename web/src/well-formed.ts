/** Without halves of surrogate pairs, which an editor or a program can make, and which are no JSON to Rust. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, "\uFFFD");
