// What a language provides so that its programs can be examined. Lines count from 1.

export interface Runner {
  /** Many programs may be alive at once. */
  build(source: string, options?: BuildOptions): Build;
}

export interface BuildOptions {
  /** The one that the person has chosen. Without it, C is not passed where C++ would fail. */
  dialect?: "c" | "cpp";
  /**
   * A throw-away build of a changed source. It has no trace, no coverage and no slips of
   * its own, and its errors are all there but have no codes. C and C++ may read the `int` named
   * `TEMPTER_VARIANT`, which `Limits.variant` sets.
   */
  trial?: boolean;
}

export interface Build {
  /** Absent if the source does not compile. */
  program?: Program;
  diagnostics: Diagnostic[];
  notes: Note[];
  slips: Slip[];
  /** Then there is no program, and that is no verdict on it. */
  unsupported?: Unsupported;
}

/** What a judge does not forgive. The runner goes on as if it were mended. */
export interface Slip {
  kind:
    | "reads-file"
    | "writes-file"
    | "missing-header"
    | "name-clash"
    | "refused"
    | "no-break-space"
    | "mixed-input"
    | "mixed-output"
    | "memory-limit";
  line: number;
  /** The function or identifier. With `refused`: the form that g++ does not take. */
  name?: string;
  /** With `missing-header`: the one to include. */
  header?: string;
}

/** What cannot run here. */
export interface Unsupported {
  what:
    | ("exceptions" | "threads" | "assembly" | "gnu-library" | "nested-function")
    | ("module" | "system" | "nesting");
  line?: number;
  name?: string;
}

/** A message of the compiler. */
export interface Diagnostic {
  severity: "error" | "warning";
  line?: number;
  column?: number;
  /** In the compiler's own words. */
  message: string;
  /** Given to the few that the page puts in plain words. Every warning has one. */
  code?: DiagnosticCode;
  /** The function, variable or header that the code is about. */
  name?: string;
  /** The name that was probably meant, or the header to include. */
  suggestion?: string;
}

export type DiagnosticCode = WarningCode | ClangErrorCode | PythonErrorCode;

type WarningCode =
  | "missing-return"
  | "assignment-as-test"
  | "comparison-unused"
  | "empty-body"
  | "uninitialised"
  | "format-mismatch"
  | "precedence"
  | "constant-index";

type ClangErrorCode =
  | "full-width-character"
  | "unknown-header"
  | "huge-array"
  | "const-size"
  | "inline-recursion"
  | "no-main"
  | "undefined-function"
  | "unclosed-quote"
  | "unclosed-comment"
  | "for-semicolons"
  | "missing-semicolon"
  | "missing-bracket"
  | "unclosed-function"
  | "extra-bracket"
  | "undeclared"
  | "misspelt"
  | "declared-later"
  | "missing-std"
  | "missing-header"
  | "no-member"
  | "redeclared"
  | "argument-count"
  | "wrong-arguments"
  | "not-an-array"
  | "wrong-index"
  | "not-a-function"
  | "not-assignable"
  | "text-for-character"
  | "stream-operator"
  | "wrong-operands"
  | "wrong-return"
  | "outside-loop"
  | "variable-size"
  | "wrong-type"
  | "missing-type"
  | "outside-function"
  | "semicolon-before-body"
  | "else-without-if"
  | "missing-expression";

type PythonErrorCode =
  | "missing-colon"
  | "unclosed-bracket"
  | "unmatched-bracket"
  | "unclosed-string"
  | "expected-indent"
  | "unexpected-indent"
  | "unmatched-indent"
  | "mixed-tabs"
  | "equals-in-test"
  | "python2-print"
  | "c-spelling"
  | "late-global";

export type ExceptionCode =
  | "undeclared-name"
  | "missing-import"
  | "no-value-yet"
  | "local-elsewhere"
  | "missing-global"
  | "missing-nonlocal"
  | "unknown-attribute"
  | "wrong-arguments"
  | "string-assignment"
  | "tuple-assignment"
  | "index-beyond"
  | "float-index"
  | "text-as-number"
  | "too-few-values"
  | "too-many-values"
  | "not-a-number"
  | "end-of-input";

/** Something that was changed so that the program runs as it would on the judge. */
export interface Note {
  kind:
    | "pause"
    | "void-main"
    | "renamed"
    | "one-compiler"
    | "windows-only"
    | "c-only"
    | "cpp-only"
    | "reversed-reads";
  line: number;
  /** The name that clashes with the library, or that not every compiler has. */
  name?: string;
  /** The only one of HDU's compilers that takes it. */
  compiler?: "g++" | "visual-c++";
}

/** Every run starts afresh. A program's own failure is a result, never an exception. */
export interface Program {
  language: "c" | "cpp" | "python";

  /** Each test, and each operand of `&&` and `||`. The column lies within it. */
  branches: { line: number; column: number }[];
  run(input: string, limits: Limits): Run;
  trace(input: string, limits: Limits & { events: number }): Trace;
}

export interface Limits {
  /** The work allowed, as seconds on a judge. The runner turns it into fuel. */
  seconds: number;
  /** The characters of output allowed. */
  output: number;
  /** Asks for `Run.taken`. */
  coverage?: boolean;
  /** A trace then tells only of calls, returns and prints, which is many times quicker. */
  callsOnly?: boolean;
  variant?: number;
  /** A person will read the run. Asks for `Run.errors`, `Trace.declarations` and `Access.type`. */
  watched?: boolean;
}

export interface Run {
  output: string;
  /** The work done, in the unit of `Limits`. */
  seconds: number;
  /** The entries into each of the person's own functions, by name. */
  calls: Record<string, number>;
  /** Absent if the program ended by itself, with status 0. */
  stop?: Stop;
  /** The indexes outside an array that the program survived: the first on each line. */
  overruns?: Overrun[];
  slips?: Slip[];
  /** What a bare `except` or `except Exception` took: the first of each line. */
  swallowed?: (Exception & { line: number; handler: number })[];
  /** For each branch, whether it has been true, and whether it has been false. */
  taken?: number[];
  /** What went to standard error, up to the limit on output. Each piece follows so many events. */
  errors?: { after: number; text: string }[];
}

export interface Exception {
  name: string;
  message: string;
  /** Given to those that the page puts in plain words. */
  code?: ExceptionCode;
  /** The name or text that the code is about. */
  subject?: string;
  suggestion?: string;
}

export type Stop = {
  line?: number;
} /** It is `endless` only where the whole state at a loop's head has come round again. */ & (
  | { kind: "time-limit"; endless?: true }
  | { kind: "output-limit" }
  | { kind: "out-of-memory" | "bad-memory" | "division-by-zero" | "abort" }
  | { kind: "endless-recursion" | "missing-return"; name?: string }
  /** The variables of that function do not fit on the stack. */
  | { kind: "large-locals"; name: string }
  /** Other garbage in that variable gives another output. */
  | { kind: "uninitialised"; name: string }
  | { kind: "wide-shift"; by: number; bits: number }
  | ({ kind: "exception" } & Exception)
  | ({ kind: "unsupported" } & Unsupported)
  | { kind: "exit"; status: number }
  /** With `loop`: for this index, GCC drops the test of the loop on that line. `hits` is what the write changes there. */
  | ({ kind: "bad-index"; loop?: number; hits?: string } & Overrun)
);

export interface Overrun {
  line: number;
  /** The array. */
  name?: string;
  index: number;
  size: number;
  writes: boolean;
}

export interface Trace extends Run {
  events: TraceEvent[];
  /** The run was ended because it had made `limits.events` events. It then has no `stop`. */
  cut: boolean;
  variables: Variable[];
  /** In C and C++: each time that a local begins a new life, after so many events. */
  declarations?: { after: number; variable: number; frame: number }[];
}

export interface Variable {
  name: string;
  /** Where it is declared, or first assigned. */
  line: number;
  /** Absent if it outlives every call. */
  function?: string;
  /** As declared: "bool[8][8]", "vector<string>", "list". */
  type?: string;
  /** The dimensions of a C array. */
  shape?: number[];
  /** Of a C struct, or of those in its array: the fields that are whole numbers. */
  fields?: string[];
  /** Of a set or a map: what each number of its key is, where that is known. */
  key?: ("int" | "bool" | "str" | "float")[];
  parameter?: true;
}

/** An index or a field's name. In a set or a map, each number of the key. */
export type Key = number | string;

/** A boolean is 0 or 1, a character its code, a fraction or a number beyond 2^53 a string. `null`: gone, or None. */
export type Scalar = number | string | null;

export interface Access {
  line: number;
  /** Its index in `Trace.variables`. */
  variable: number;
  /** Of a local: the depth of its call, which is 0 for the outermost. */
  frame?: number;
  path: Key[];
  value: Scalar;
  /** In Python, where it is the value that has a type. */
  type?: "bool" | "str" | "float";
}

/** A struct, pair or short tuple is a list; anything else that is no whole number is `null`. */
export type Value = number | boolean | null | Value[];

/** Only the person's own code makes events. A call that never ends has no `return`. */
export type TraceEvent =
  /** `line` is that of the function's head. */
  | { kind: "call"; line: number; name: string; parameters: string[]; values: Value[] }
  /** Control came to another line, or back to the head of a loop. */
  | { kind: "line"; line: number }
  | { kind: "return"; line: number; value: Value }
  | { kind: "print"; line: number; text: string }
  | ({ kind: "overrun" } & Overrun)
  /** Only an element with an index is told as read. */
  | ({ kind: "write" | "read" } & Access)
  | { kind: "test"; line: number; column: number; outcome: boolean }
  /** This line has consumed the input up to this character. */
  | { kind: "input"; line: number; position: number };
