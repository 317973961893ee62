"""The words that say what a mention is for, in English, Chinese, Japanese and Korean."""

from skilllint.model.regex import regex
from skilllint.parse.interpreters import INTERPRETERS

_WORD = regex(r"[^\W_]+")
_ASCII_WORDS = bytes(code if chr(code).isalnum() else 32 for code in range(256)).lower()  # twice as quick


def words(text: str) -> str:
    """`text` in the form that cues are matched on: lower case, one space around each word."""
    found = text.encode().translate(_ASCII_WORDS).decode().split() if text.isascii() else _WORD.findall(text.lower())
    return f" {' '.join(found)} "


class Cues:
    """A comma-separated list. `creat*` matches any ending, and CJK cues match anywhere."""

    def __init__(self, listing: str) -> None:
        cues = [cue.strip() for cue in listing.split(",")]
        self._words = frozenset(cue for cue in cues if cue.isascii() and cue.isalnum())
        self._phrases = [f" {cue} ".replace("* ", "") for cue in cues if cue.isascii() and not cue.isalnum()]
        self._cjk = [cue for cue in cues if not cue.isascii()]

    def within(self, text: str) -> bool:
        if not self._words.isdisjoint(text.split()):
            return True
        for phrase in self._phrases if text.isascii() else self._phrases + self._cjk:  # noqa: SIM110 (twice as quick)
            if phrase in text:
                return True
        return False

    def closing(self, text: str, reach: int = 3) -> bool:
        """Whether a cue stands among the last few words."""
        tail = " ".join(text.rsplit(None, reach)[-reach:])
        return self.within(f" {tail} " if tail.isascii() else f" {tail[-5 * reach :]} ")

    def opening(self, text: str, reach: int = 3) -> bool:
        """Whether a cue stands among the first few words."""
        head = " ".join(text.split(None, reach)[:reach])
        return self.within(f" {head} " if head.isascii() else f" {head[: 4 * reach]} ")


# Chinese puts the verb first, as English does. Japanese and Korean put it after the name.
READ = Cues("""see, read, refer to, consult, check, load, follow, review, open, documented in, described in,
    defined in, detailed in, details in, listed in, available in, found in, provided in, guide, reference,
    template, per, 见, 見, 参考, 參考, 参阅, 參閱, 阅读, 閱讀, 读取, 讀取, 查看, 查阅, 加载, 读""")
READ_AFTER = Cues("を参照, を読, を確認, を見, に従, 참고, 참조, 읽, 확인")
_INTERPRETERS = ", ".join(words(name).strip() for name in INTERPRETERS)
RUN = Cues(f"run, runs, execute, invoke, call, source, {_INTERPRETERS}, 运行, 運行, 执行, 執行")
RUN_AFTER = Cues("を実行, 실행")
USE = Cues("""use, using, with, via, copy, from, cat, cp, fill in, apply, adapt, bundles, bundled, includes,
    provides, ships, is in, are in, lives in, live in, 使用, 用""")
_CALLING = """use, uses, using, invoke*, run, runs, call, calls, load, activate, explore, follow,
    apply, trigger, launch, try, delegate to, hand off to, switch to, defer to, route to, consult,
    requires, via, 调, 調, 使用, 用, 运行, 执行, 交给, 加载"""
INVOKE = Cues(f"{_CALLING}, see, refer to, 见")
PUT_TO_WORK = Cues(_CALLING)
POINT = Cues("see, refer to, 见, 見, 参考, 參考, 参阅, 參閱")
POINT_AFTER = Cues("を参照, 참고, 참조")
OBLIGE = Cues("""must, always, should, required, mandatory, first, before, used, called, loaded, hand off,
    必须, 必ず, 반드시""")
HAND_OVER = Cues("invoke*, delegate to, hand off to, chains to, chains from, see, load, prefer, 调用, 調用, 交给")
INSTEAD = Cues("instead, not for, not use, when to use, 不适用, 改用, 代わりに, 대신")
INVOKE_AFTER = Cues("を使, を呼, を実行, を参照, 사용, 호출, 실행, 참고")

CREATE = Cues("""creat*, write, writes, writing, written, wrote, save*, saving, generat*, produc*, output*,
    emit*, export*, append*, stor*, add, adds, adding, scaffold*, touch, mkdir, tee, put, place, persist*,
    dump*, download*, extract*, move, moved, rename*, split, install*, new, log to, into, goes to, cache*,
    创建, 創建, 新建, 建立, 生成, 写, 寫, 保存, 存到, 存入, 输出, 輸出, 产出, 添加, 追加, 放到, 放在""")
MAKE = Cues("""create, creates, created, generate, generates, generated, produces, output, outputs, writes,
    scaffolds, 创建, 生成, 输出, 产出, 作成, 出力, 생성""")
CREATE_AFTER = Cues("""is created, is generated, is written, are created, are generated, will be, gets,
    generated, created, gitignored, git ignored, を作成, を生成, に保存, に書, に出力, 생성, 저장, 작성""")
SOURCE = Cues("from, in, use, using, per, with, via, see, read, by")
NEGATION = Cues("""not, never, don t, doesn t, didn t, no, avoid, without, instead of, rather than, wrong,
    bad, incorrect, 不要, 不是, 不再, 不应, 不能, 禁止, 无需, 没有, 错误, 勿, 别用""")
NEGATION_AFTER = Cues("ないで, ません, しない, 하지 마, 하지 않, 금지")
ABSENT = Cues("""removed, deleted, deprecated, legacy, formerly, previously, used to be, no longer, lacked,
    lacks, obsolete, renamed, replaced, retired, moved from, future, planned, todo, coming soon, not yet,
    upcoming, coming, tbd, does not exist, doesn t exist, nonexistent, non existent, supersedes, replaces,
    已删除, 已废弃, 已移除, 旧, 后续, 未来, 计划中, 待补, 不存在, 削除, 廃止, 予定, 삭제, 예정""")
FORMER = Cues("old, before, was, previous, former, legacy, deprecated, removed, 旧, 原, 이전")
OPTIONAL = Cues("""if available, if present, exists, exist, if installed, if any, if one, if you have,
    if there is, if the project, if the repo, when available, when present, when installed, is installed,
    is available, is present, is missing, are available, optional*, or similar, or equivalent, fall back,
    如果存在, 若存在, 如存在, 如有, 若有, 如果有, 可选, 已安装, あれば, 存在する場合, 있으면, 있다면""")
SEEK = Cues("glob for, check whether, check if")
EXAMPLE = Cues("""e g, eg, for example, for instance, such as, like, suppose, imagine, say, might, could, would,
    hypothetical, suggest, 例如, 比如, 示例, 举例, 譬如, 例えば, たとえば, 예를 들어, 예시""")
OWN = Cues("""this skill, the skill s, skill directory, skill folder, this directory, this folder, bundled, ships,
    provided, included, 本技能, 本 skill""")
ELSEWHERE = Cues("""your project*, your repo*, your app*, your codebase, your own, user s, the project*,
    project s, repo s, target repo*, target project, project root, repo root, repository root,
    working directory, source tree, workspace, vault, upstream, monorepo,
    项目, 專案, 仓库, 工作区, 上游, プロジェクト, リポジトリ, 프로젝트, 저장소, 업스트림""")
EXTERNAL = Cues("""external, third party, separate*, marketplace, built in, builtin, official, community, github com,
    private, 外部, 第三方, 内置, 官方, 私有""")
PREREQUISITE = Cues("required, requirements, prerequisite*, 前置, 前提")
INSTALL = Cues("install*, upstream, npx, npm, pip, brew, 安装, インストール, 설치, 업스트림")
THING = Cues("""endpoint*, route*, page*, url*, package*, crate*, library, header*, attribute*, class*, flag*, field*,
    label*, branch*, tool, tools, mcp, cli, rule*, mode, key, option*, event*, model*, block*, repo, server,
    property, tag*, type, value, status, binary, action, directory, folder, hook*, section, preset, profile,
    plugin""")

SKILLS = Cues("skills, skill, 技能, スキル, 스킬")
BUNDLE = Cues("references, reference, scripts, assets")
RECORD = Cues("changelog, change log, history, release notes, roadmap, future, planned")
INVENTORY = Cues("""references, resources, scripts, assets, templates, reference files, reference doc*,
    bundled, supporting, key files, further reading, see also, 参考, 资源, 脚本, 参照, リソース, 참고, 자료""")
SAMPLE_OUTPUT = Cues("""sample output, example output, expected output, output format, output template,
    输出示例, 输出格式, 出力例, 출력 예시""")
RELATED = Cues("""related, see also, cross ref*, integrat*, other skills, companion, complementary, works with,
    dependent, required, next, 相关, 相關, 関連, 관련""")

PLACEHOLDER = Cues("""foo, bar, baz, qux, xxx*, yyy, xyz, abc, my, your, path to, filename, file name,
    script name, skill name, command name, some, something, yyyy*, nnn*, placeholder, whatever, other skill,
    another""")
RUNTIME_FOLDER = Cues("""output, outputs, out, build, dist, tmp, temp, cache, logs, memory, reports, results,
    state, node modules, venv, target, generated, runs, sessions, workspace""")
