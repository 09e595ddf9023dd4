// The table of programs: what a program does, by its name, subcommands and options.
import { baseName } from "../turn/call-args.ts";
import { byWord, isDeed, isVerification, type Verb } from "./effect.ts";
import { isListed, isListing, verbOfUnsent, verbOfWords, wordsIn } from "./names.ts";

/** `git:push` is the program `git` with the subcommand `push`. A bare name covers every subcommand. */
export const PROGRAMS = byWord<Verb | "nothing">({
  nothing: `cd echo printf sleep true false export set unset source . exit wait pushd popd read
    trap break continue yes seq`,
  read: `cat head tail less grep egrep fgrep rg ag find fd ls tree wc pwd which type whereis command
    stat file du df date whoami id uname diff cmp test [ sort uniq cut tr jq yq sed awk nl column
    basename dirname realpath readlink printenv env uptime free hostname md5sum sha256sum shasum
    xxd od strings zcat pdftotext journalctl dig nslookup comm bat atq git:status git:log git:diff
    git:show git:grep git:blame git:ls-files git:rev-parse git:rev-list git:ls-remote git:describe
    git:shortlog git:reflog git:check-ignore git:cat-file npm:outdated npm:audit pip:freeze
    terraform:plan pr:checks`,
  fetch: "curl wget http https xh",
  probe: `ps pgrep lsof ss netstat ping nc pg_isready systemctl:status systemctl:is-active
    docker:ps kubectl:get rollout:status pm2:status`,
  prepare: `mkdir touch chmod chown mktemp git:add git:fetch git:checkout git:switch git:stash
    git:config git:remote git:branch git:init git:restore git:reset prettier black gofmt oxfmt
    cargo:fmt ruff:format`,
  write: "tee patch tar zip unzip gzip gunzip git:apply git:clone",
  move: "mv cp rsync scp ln",
  delete: "rm rmdir unlink shred dropdb trash trash-put",
  send: "mail mailx sendmail mutt msmtp notify-send pr:comment issue:comment",
  schedule: "crontab at systemd-run schtasks launchctl",
  commit: "git:commit git:cherry-pick git:revert",
  deploy: `vercel ansible-playbook kubectl:apply kubectl:set helm:upgrade helm:install
    terraform:apply docker:up pulumi:up`,
  install: `npm:i npm:ci npm:add pnpm:i pnpm:add yarn:add bun:add cargo:add uv:add uv:sync go:get
    poetry:add composer:require apk:add apt:upgrade apt-get:upgrade brew:upgrade dotnet:add`,
  change: "kill pkill killall git:merge git:rebase git:pull git:tag",
  test: `pytest py.test unittest jest vitest mocha ava rspec phpunit pest tox nox ctest bats karma
    cypress gotestsum cargo:nextest npm:t mvn:verify mvnw:verify gradle:check gradlew:check`,
  build: `gcc g++ clang cc javac rustc webpack esbuild tsup rollup msbuild ninja cmake hugo
    sphinx-build pdflatex latexmk mvn:package mvnw:package mvn:install mvnw:install`,
  lint: `eslint oxlint biome stylelint ruff flake8 pylint rubocop golangci-lint staticcheck
    shellcheck swiftlint ktlint hadolint yamllint markdownlint pre-commit flutter:analyze dart:analyze`,
  typecheck: "tsc vue-tsc mypy pyright phpstan cargo:check",
});

/** Options whose value is the next word. */
const TAKES_VALUE =
  /^(?:-[CHUXdehnouw]|--(?:filter|prefix|namespace|context|workspace|cwd|header))$/;
export const INTERPRETER = /^(?:python[\d.]*|node|tsx|ts-node|ruby|perl|php|(?:ba|z)?sh)$/;
const SCRIPT = /\.(?:sh|py|[cm]?[jt]s|rb|pl|ps1)$/;
/** They run what a project has defined under a name, which may do more than the name says. */
export const TASK_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|rake|gradlew?|mvnw|fastlane)$/;
/** Their subcommands do what they say and no more. */
const PLAIN =
  /^(?:git|gh|docker|podman|kubectl|helm|systemctl|aws|gsutil|rclone|pip|uv|apt|apt-get|brew|gem|cargo|openclaw)$/;

const isFlag = (word: string): boolean => word.startsWith("-");

const operandsOf = (args: string[]): string[] =>
  args.filter((word, index) => !isFlag(word) && !TAKES_VALUE.test(args[index - 1] ?? ""));

/** For the programs whose options change what they do. */
function verbByOptions(program: string, args: string[]): Verb | undefined {
  const has = (option: RegExp) => args.some((word) => option.test(word));
  if (has(/^--(?:version|help)$/)) return "read";
  switch (program) {
    case "sed":
    case "perl":
    case "yq":
      return has(/^-(?:[a-zA-Z]{0,3}i|-in-place)/) ? "write" : undefined;
    case "sort":
      return has(/^-(?:o|-output)/) ? "write" : undefined;
    case "tee":
      return has(/^-(?:a|-append)$/) ? "append" : undefined;
    case "find":
      if (has(/^(?:-delete|rm)$/)) return "delete";
      return has(/^-exec/) && !has(/^(?:grep|cat|ls|wc)$/) ? "unknown" : undefined;
    case "curl":
    case "wget":
    case "http":
      return has(/^(?:-X)?(?:POST|PUT|PATCH|DELETE)$|^-[dFT]$|^--(?:data|json|form|post|upload)/)
        ? "unknown"
        : undefined;
    case "gh":
      if (args[0] !== "api") return undefined;
      return has(
        args.includes("graphql")
          ? /\bmutation\b|=@|^--input/
          : /^(?:-X|--method=)?(?:POST|PUT|PATCH|DELETE)$|^-[fF]|^--(?:input|(?:raw-)?field)/,
      )
        ? "unknown"
        : "read";
    case "journalctl":
      return has(/^--vacuum/) ? "delete" : undefined;
    case "crontab":
      return has(/^-l$/) ? "read" : undefined;
    case "node":
    case "xcodebuild":
      return has(/^(?:--)?test$/) ? "test" : undefined;
    case "prettier":
    case "black":
      return has(/^--check$/) ? "lint" : undefined;
    case "make":
      return operandsOf(args).every((word) => word === "all") ? "build" : undefined;
    default:
      return undefined;
  }
}

export interface Purpose {
  verb: Verb | "nothing";
  operands: string[];
  isOpaque?: boolean;
}

/** For a program that is in no table: by the words of its subcommands, or of its name. */
function guess(first: string, operands: string[]): Purpose {
  const program = baseName(first);
  const isInterpreter = INTERPRETER.test(program);
  const named = [program, ...operands.slice(0, 3)].filter((word) => !/\s/.test(word));
  const isTask = TASK_RUNNER.test(program) || baseName(operands[0] ?? "") === "manage.py";
  const isScript = !isTask && (isInterpreter || SCRIPT.test(program) || first.includes("/"));
  const subcommands =
    isTask || isScript ? [] : named.slice(1).filter((word) => /^[a-z-]+$/.test(word));
  const unsent =
    PLAIN.test(program) && program !== "openclaw" ? undefined : verbOfUnsent(subcommands);
  if (unsent) return { verb: unsent, operands: operands.slice(subcommands.length) };
  // A file that is only handed to a program does not say what the program does.
  const verbs = named.map((word, index) =>
    index === 0 || !/[./]/.test(word) || (index === 1 && isInterpreter)
      ? verbOfWords(wordsIn(baseName(word)))
      : undefined,
  );
  // The subcommand outweighs the name in `apt-get install`, and the one before it in `gradle clean build`.
  const isOutweighed = (index: number) =>
    index === 0
      ? !isScript && !!verbs[1]
      : isListed(named[index], named[index + 1]) ||
        (verbs[index] === "delete" && isVerification(verbs[index + 1] ?? ""));
  const at = verbs.findIndex((verb, index) => verb && !isOutweighed(index));
  const verb = verbs[at] === "change" ? verbOfWords(named.flatMap(wordsIn)) : verbs[at];
  if (!verb && isListing(subcommands)) return { verb: "read", operands };
  // A script or task is `unknown` even if its name suggests a look, since it may do anything.
  if (
    !verb ||
    ((isScript || isTask) && (verb === "read" || verb === "fetch") && operands[0] !== "ls")
  ) {
    return { verb: "unknown", operands: named.slice(isInterpreter ? 1 : 0), isOpaque: true };
  }
  const isPlain = isTask
    ? isVerification(verb) || verb === "install"
    : !isScript && (!isDeed(verb) || PLAIN.test(program));
  return { verb, operands: operands.slice(at), isOpaque: !isPlain };
}

export function purposeOf([first = "", ...args]: string[]): Purpose {
  const program = baseName(first)
    .replace(/^pip3$/, "pip")
    .replace("-compose", "");
  const hasNoValues = /^(?:rm|mv|cp|cat)$/.test(program);
  const operands = hasNoValues ? args.filter((word) => !isFlag(word)) : operandsOf(args);
  const [sub = "", next = ""] = operands.filter((word) => word !== "compose");
  const byOptions = verbByOptions(program, args);
  if (byOptions) return { verb: byOptions, operands };
  const bySub = PROGRAMS.get(`${sub}:${next}`) ?? PROGRAMS.get(`${program}:${sub}`);
  if (bySub) return { verb: bySub, operands: operands.slice(1) };
  const listed = program ? PROGRAMS.get(program) : "nothing";
  const purpose = listed ? { verb: listed, operands } : guess(first, operands);
  const isDraft = purpose.verb === "send" && args.includes("--draft");
  return isDraft ? { verb: "write", operands } : purpose;
}
