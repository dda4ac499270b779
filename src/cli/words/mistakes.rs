//! The catalogue as a lesson.

use itertools::Itertools;

use crate::cli::language::tr;
use crate::mistakes::{Mistake, Model};
use crate::text::Section;

pub fn ids(model: &Model) -> String {
    model.mistakes().into_iter().map(Mistake::id).join(" + ")
}

/// The mistake in plain words, its exact form if known, the rule it breaks, and what to look for.
pub fn section(mistake: Mistake, detail: Option<String>) -> Section {
    let advice = [
        tr!("The rule: {}", "규칙: {}", rule(mistake)),
        tr!("Look for: {}", "살펴볼 곳: {}", look_for(mistake)),
    ];
    let title = format!("{}: {}", mistake.id(), what(mistake));
    Section { title, paragraphs: detail.into_iter().chain(advice).collect(), quoted: Vec::new() }
}

pub fn what(mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        StartCellUnmarked => tr!(
            "The starting cell (1,1) is never marked as body.",
            "출발 칸 (1,1)을 몸으로 표시하지 않았습니다."
        ),
        TimeCap => tr!(
            "The loop stops before the game does.",
            "게임이 끝나기 전에 반복문이 먼저 끝납니다."
        ),
        TurnTable => tr!("Some turn gives the wrong new heading.", "회전한 뒤의 방향이 틀립니다."),
        NoSelfCollision => {
            tr!("The snake never dies on its own body.", "뱀이 자기 몸에 부딪혀도 죽지 않습니다.")
        }
        FinalRunDiffers => {
            tr!("The run after the last turn goes wrong.", "마지막 방향 전환 뒤의 이동이 틀립니다.")
        }
        TurnTiming => {
            tr!("The snake turns a second early or late.", "방향을 1초 일찍 또는 늦게 바꿉니다.")
        }
        EndsAtLastTurn => tr!(
            "The game stops when the turns run out.",
            "방향 전환이 다 떨어지면 게임을 끝냅니다."
        ),
        TurnListExhausted => tr!(
            "It crashes or hangs when the turns run out.",
            "방향 전환이 다 떨어지면 비정상 종료하거나 끝나지 않습니다."
        ),
        ApplesTransposed => {
            tr!("An apple's row and column are swapped.", "사과의 행과 열을 바꿔 읽습니다.")
        }
        TailGuessed => tr!(
            "The tail's next cell is guessed, not remembered.",
            "꼬리의 다음 칸을 기억하지 않고 추측합니다."
        ),
        TailMovesFirst => tr!(
            "The head may enter the cell that the tail is on.",
            "꼬리가 있는 칸에 머리가 들어가도 죽지 않습니다."
        ),
        AppleNotRemoved => tr!(
            "An eaten apple stays, and feeds the snake again.",
            "먹은 사과를 지우지 않아 또 먹습니다."
        ),
        AppleCellNotBody => tr!(
            "A cell entered by eating is not marked as body.",
            "사과를 먹은 칸을 몸으로 표시하지 않았습니다."
        ),
        XAsDuration => {
            tr!("X is counted from the previous turn.", "X를 직전 방향 전환부터 셉니다.")
        }
        OnlyFirstTurn => {
            tr!("Only the first turn is ever made.", "첫 번째 방향 전환만 적용합니다.")
        }
        TurnArrayTooSmall => tr!(
            "A large X does not fit the array of turns.",
            "큰 X가 방향 전환 배열에 들어가지 않습니다."
        ),
        HeadingNotWrapped => {
            tr!("The heading's index leaves 0..3.", "방향 인덱스가 0..3을 벗어납니다.")
        }
        NoOutput => tr!("No answer is ever printed.", "답을 출력하지 않습니다."),
        IgnoresInput => {
            tr!("Every game gets the same answer.", "어떤 입력에도 같은 답을 출력합니다.")
        }
        WallMisplaced => {
            tr!("A wall is missing or in the wrong place.", "벽이 없거나 위치가 틀립니다.")
        }
        ApplesOffByOne => {
            tr!("Apples are placed one cell off.", "사과를 한 칸 어긋난 곳에 놓습니다.")
        }
        AlwaysGrows => tr!("The tail never moves.", "꼬리가 전혀 줄어들지 않습니다."),
        AnswerOffByOne => tr!(
            "The game is right, but the answer is off by one.",
            "진행은 맞지만 답이 1만큼 어긋납니다."
        ),
    }
}

fn rule(mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        StartCellUnmarked | NoSelfCollision | AppleCellNotBody => tr!(
            "the game ends when the head enters any cell of the body.",
            "머리가 몸의 어느 칸에든 들어가면 게임이 끝납니다."
        ),
        TimeCap => tr!(
            "only a wall or the body ends a game. It can last 10,000 seconds, and far more than N*N.",
            "게임은 벽이나 몸에 부딪혀야만 끝납니다. N*N초를 훨씬 넘을 수 있고 최대 10,000초입니다."
        ),
        TurnTable | HeadingNotWrapped => tr!(
            "L and D are quarter turns to the snake's own left and right, any number of times.",
            "L과 D는 뱀이 보는 방향에서 왼쪽, 오른쪽으로 90도 도는 것이고, 몇 번이든 돌 수 있습니다."
        ),
        FinalRunDiffers | EndsAtLastTurn | TurnListExhausted => tr!(
            "after the last turn the snake runs straight on, by the same rules, until it hits something.",
            "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 같은 규칙으로 직진합니다."
        ),
        TurnTiming | XAsDuration | OnlyFirstTurn => tr!(
            "each turn comes after the move of second X, counted from the start of the game.",
            "방향 전환은 모두 게임 시작부터 세어 X초째 이동을 마친 뒤에 합니다."
        ),
        ApplesTransposed | ApplesOffByOne => tr!(
            "an apple's line gives its row and then its column, both counted from 1.",
            "사과의 위치는 행, 열 순서이고 둘 다 1부터 셉니다."
        ),
        TailGuessed | AlwaysGrows => tr!(
            "with no apple the tail leaves its cell, following exactly the path that the head took.",
            "사과가 없으면 꼬리는 머리가 지나간 길을 그대로 따라 한 칸 움직입니다."
        ),
        TailMovesFirst => tr!(
            "the head moves first. The tail has not moved yet, so its cell counts as body.",
            "머리가 먼저 움직입니다. 그때 꼬리는 아직 제자리에 있으므로 그 칸도 몸입니다."
        ),
        AppleNotRemoved => tr!("an eaten apple is gone for good.", "먹은 사과는 없어집니다."),
        TurnArrayTooSmall => tr!(
            "X can be as large as 10,000, on any board.",
            "X는 보드 크기와 상관없이 10,000까지 될 수 있습니다."
        ),
        WallMisplaced => tr!(
            "the board is rows and columns 1 to N, and one step outside ends the game.",
            "보드는 1행 1열부터 N행 N열까지이고, 한 칸이라도 벗어나면 게임이 끝납니다."
        ),
        NoOutput | IgnoresInput | AnswerOffByOne => tr!(
            "print the second of the fatal move in the game on standard input. The first move is second 1.",
            "표준 입력으로 받은 게임에서 부딪힌 시각을 출력합니다. 첫 이동이 1초입니다."
        ),
    }
}

fn look_for(mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        StartCellUnmarked => tr!(
            "the set-up before the loop. Where (1,1) goes into the queue, mark it on the grid too.",
            "반복문 앞의 초기화. (1,1)을 큐에 넣을 때 보드에도 몸으로 표시하세요."
        ),
        TimeCap => tr!(
            "a bound on the time loop, such as range(n*n) or t < 100. Loop until the collision instead.",
            "range(n*n), t < 100처럼 시간 반복문에 둔 상한. 부딪힐 때까지 반복하세요."
        ),
        TurnTable => tr!(
            "the if-chain or dx/dy order for turns. With right, down, left, up, D is (d+1)%4 and L is (d+3)%4.",
            "회전을 처리하는 if문이나 dx, dy의 순서. 우, 하, 좌, 상 순서라면 D는 (d+1)%4, L은 (d+3)%4입니다."
        ),
        NoSelfCollision => tr!(
            "a body test that is missing or never true (a list against a tuple, objects compared by ==), or a snake that never grows because apples are not stored or the tail always moves.",
            "몸 충돌 검사가 없거나 늘 거짓인지(리스트와 튜플 비교, 객체의 == 비교), 또는 사과를 저장하지 않거나 꼬리를 늘 줄여서 뱀이 자라지 않는지 확인하세요."
        ),
        FinalRunDiffers => tr!(
            "a second loop for the final run. Compare it with the first line by line, or use one loop for both.",
            "마지막 직진을 위해 따로 둔 반복문. 첫 반복문과 한 줄씩 비교하거나 하나로 합치세요."
        ),
        TurnTiming => tr!(
            "the order inside the loop: add 1 to the time, move, and only then compare the time with X.",
            "반복문 안의 순서. 시간을 1 늘리고, 이동한 다음에 X와 비교하세요."
        ),
        EndsAtLastTurn => tr!(
            "a loop over the turns with nothing after it. Keep moving once they are used up.",
            "방향 전환 목록만 돌고 끝나는 반복문. 목록을 다 쓴 뒤에도 계속 움직여야 합니다."
        ),
        TurnListExhausted => tr!(
            "turns[i], peek() or front() with no check that a turn is left, or a loop that moves only while one is.",
            "남은 방향 전환이 있는지 확인하지 않고 쓰는 turns[i], peek(), front(), 또는 남아 있을 때만 움직이는 반복문."
        ),
        ApplesTransposed => tr!(
            "board[x][y] against board[y][x], and whether the first move changes the column.",
            "board[x][y]와 board[y][x]를 섞어 썼는지, 첫 이동에서 열이 바뀌는지 확인하세요."
        ),
        TailGuessed => tr!(
            "code that works out where the tail goes. Keep the body's cells in a queue, and pop the oldest.",
            "꼬리의 다음 위치를 계산하는 코드. 몸의 칸을 큐에 넣고 가장 오래된 것을 꺼내세요."
        ),
        TailMovesFirst => tr!(
            "a pop before the collision test, a test that skips the tail, or a queue that starts without (1,1).",
            "충돌 검사보다 앞에 있는 pop, 꼬리를 빼고 하는 검사, (1,1) 없이 시작하는 큐."
        ),
        AppleNotRemoved => tr!(
            "the branch where the snake eats. It must also clear that apple from the grid, list or set.",
            "사과를 먹는 분기. 그 사과를 보드나 리스트, 집합에서 지워야 합니다."
        ),
        AppleCellNotBody => tr!(
            "the branch where the snake eats. It must mark the new head as body, as the other branch does.",
            "사과를 먹는 분기. 다른 분기와 마찬가지로 새 머리 칸을 몸으로 표시해야 합니다."
        ),
        XAsDuration => tr!(
            "a loop that moves X times for each turn, or a clock that is reset. Compare X with the total time.",
            "방향 전환마다 X번 움직이는 반복문이나 0으로 되돌리는 시간 변수. X는 전체 시간과 비교하세요."
        ),
        OnlyFirstTurn => tr!(
            "an index that never advances, a peek with no pop, or a loop that reads only one turn.",
            "늘어나지 않는 인덱스, pop 없이 peek만 하는 코드, 방향 전환을 하나만 읽는 반복문."
        ),
        TurnArrayTooSmall => tr!(
            "an array indexed by time. It needs at least 10,001 places; a map or a queue needs no size.",
            "시각을 인덱스로 쓰는 배열. 크기가 10,001 이상이어야 합니다. 맵이나 큐를 써도 됩니다."
        ),
        HeadingNotWrapped => tr!(
            "d+1 or d-1 with no wrap. In C, Java and JavaScript (d-1)%4 can be -1, so write (d+3)%4.",
            "나머지 연산이 빠진 d+1, d-1. C, Java, JavaScript에서 (d-1)%4는 -1이 될 수 있으니 (d+3)%4로 쓰세요."
        ),
        NoOutput => tr!(
            "a function that is never called or returns nothing, a missing print, a writer that is never flushed, or output sent to a file.",
            "호출하지 않거나 값을 돌려주지 않는 함수, 빠진 출력문, flush하지 않은 버퍼, 파일로 돌려 놓은 출력."
        ),
        IgnoresInput => tr!(
            "a sample pasted into the code, a file read instead of standard input, or a snake that always dies at once.",
            "코드에 붙여 넣은 예제, 표준 입력 대신 읽는 파일, 또는 출발하자마자 늘 죽는 조건."
        ),
        WallMisplaced => tr!(
            "the bounds test: 0 <= r < N when counting from 0, and 1 <= r <= N from 1, before the board is indexed.",
            "범위 검사. 0부터 세면 0 <= r < N, 1부터 세면 1 <= r <= N이고, 보드에 접근하기 전에 해야 합니다."
        ),
        ApplesOffByOne => tr!(
            "where apples are stored. Subtract 1 from both numbers if the snake starts at (0,0), and not otherwise.",
            "사과를 저장하는 곳. 뱀이 (0,0)에서 출발할 때에만 행과 열에서 1씩 빼세요."
        ),
        AlwaysGrows => tr!(
            "the branch with no apple. It must pop the tail and also clear that cell on the grid.",
            "사과가 없을 때의 분기. 꼬리를 큐에서 꺼내고 보드에서도 지워야 합니다."
        ),
        AnswerOffByOne => tr!(
            "the clock's first value, and whether it advances before or after the collision test.",
            "시간 변수의 초깃값, 그리고 충돌 검사 전과 후 중 언제 늘리는지 확인하세요."
        ),
    }
}
