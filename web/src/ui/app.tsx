import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { route } from "../route.ts";
import { isOneOf, isUnsaved, stored } from "../stored.ts";
import { lang, tr } from "../words.ts";
import { Check } from "./check.tsx";
import { Install } from "./install.tsx";
import { Lessons } from "./lessons.tsx";
import { Make } from "./make.tsx";
import { Solve } from "./solve.tsx";

const theme = stored<"light" | "dark" | "system">("theme", "system", isOneOf(["light", "dark"]));

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(prefersDark.matches);
prefersDark.addEventListener("change", () => (isSystemDark.value = prefersDark.matches));

export function App(): JSX.Element {
  const tabs = [
    { id: "check", name: tr("Check", "채점"), View: Check },
    { id: "solve", name: tr("Solve", "정답 계산"), View: Solve },
    { id: "make", name: tr("Make", "입력 만들기"), View: Make },
    { id: "mistakes", name: tr("Mistakes", "흔한 실수"), View: Lessons },
  ];
  const [first] = route.value;
  const pages = [...tabs, { id: "install", name: tr("Install", "설치"), View: Install }];
  const current = pages.find(({ id }) => id === (first === "game" ? "solve" : first)) ?? tabs[0];
  const isDark = theme.value === "system" ? isSystemDark.value : theme.value === "dark";
  useLayoutEffect(() => {
    document.documentElement.lang = lang.value;
    document.documentElement.classList.toggle("dark", isDark);
    document.title = `${current.name} · baem`;
  });
  useEffect(() => scrollTo(0, 0), [current.id]);

  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          baem <small>{tr("Snake, problem 3190", "3190번 뱀")}</small>
        </h1>
        <nav aria-label={tr("Sections", "메뉴")}>
          {tabs.map(({ id, name }) => (
            <a key={id} href={`#${id}`} aria-current={id === current.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <div class="switches">
          <button id="lang" lang={tr("ko", "en")} onClick={() => (lang.value = lang.value === "ko" ? "en" : "ko")}>
            {tr("한국어", "English")}
          </button>
          <button id="theme" onClick={() => (theme.value = isDark ? "light" : "dark")}>
            {isDark ? tr("Light", "밝게") : tr("Dark", "어둡게")}
          </button>
        </div>
      </header>
      {isUnsaved.value && (
        <p class="note" role="alert">
          {tr(
            "This browser does not let the site save your draft. Keep a copy of it.",
            "이 브라우저에서는 작성 중인 내용을 저장할 수 없습니다. 따로 복사해 두세요.",
          )}
        </p>
      )}
      <main class={`columns ${current.id}`}>
        <current.View />
      </main>
      <footer>
        {tr(
          "Everything runs in this browser. Your code is sent nowhere.",
          "모든 작업은 이 브라우저 안에서 이루어지며, 코드는 어디로도 전송되지 않습니다.",
        )}{" "}
        <a href="#install">{tr("Install the command", "명령 설치하기")}</a> ·{" "}
        <a href="notices.txt">{tr("Third-party notices", "오픈 소스 고지")}</a>
      </footer>
    </>
  );
}
