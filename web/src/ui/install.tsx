// How to get the command, for what a browser cannot judge.
import type { JSX } from "preact";
import { tr } from "../words.ts";
import { Prose } from "./parts.tsx";

/** The build is told where this site's source is. */
const REPOSITORY: string | undefined = import.meta.env.VITE_REPOSITORY;

export function Install(): JSX.Element {
  return (
    <section class="welcome">
      <h2>{tr("Install the command", "명령 설치하기")}</h2>
      <p class="lead">
        {tr(
          "It checks Python, C, C++, Java, JavaScript, Rust, Kotlin and Go with the compilers on your own computer.",
          "내 컴퓨터의 컴파일러로 Python, C, C++, Java, JavaScript, Rust, Kotlin, Go 풀이를 채점합니다.",
        )}
      </p>
      <p>
        <Prose text={tr("If your teacher has given you a `.whl` file:", "선생님에게 `.whl` 파일을 받았다면:")} />
      </p>
      <pre tabIndex={0}>pipx install FILE.whl</pre>
      <p>
        {REPOSITORY
          ? tr("Otherwise, with Rust installed:", "아니라면 Rust를 설치한 뒤:")
          : tr(
              "Otherwise, with Rust installed, in the folder of baem's source:",
              "아니라면 Rust를 설치한 뒤, baem의 소스 폴더에서:",
            )}{" "}
        <a href="https://rustup.rs">rustup.rs</a>
      </p>
      <pre tabIndex={0}>cargo install --locked {REPOSITORY ? `--git ${REPOSITORY} baem` : "--path ."}</pre>
      <p>{tr("Then check your solution:", "설치한 뒤에는 이렇게 채점합니다:")}</p>
      <pre tabIndex={0}>baem check solution.cpp</pre>
      {REPOSITORY && (
        <a href={`${REPOSITORY}/blob/main/docs/${tr("", "ko/")}installing.md`}>
          {tr("More about installing", "자세한 설치 안내")}
        </a>
      )}
    </section>
  );
}
