// What the compilers and Python say, each in one plain English sentence.

/** @import { DiagnosticCode, Exception, ExceptionCode, Note } from "../../runner/types.js" */

/** @typedef {{ name?: string, suggestion?: string, meant?: string, isPython: boolean }} Facts */

/** @param {string} [suggestion] */
const perhaps = (suggestion) => (suggestion ? `: did you mean ${suggestion}?` : ".");

/** @type {Record<DiagnosticCode, (facts: Facts) => string>} */
export const diagnostics = {
  "missing-return": ({ name = "This function" }) =>
    `${name} can reach its end without return. It then gives back rubbish, or crashes.`,
  "assignment-as-test": () => "This test assigns with =. To compare, write ==.",
  "comparison-unused": () => "This compares with == and drops the result. To assign, write =.",
  "empty-body": () => "This semicolon ends the statement, so what follows runs regardless.",
  uninitialised: ({ name = "This variable" }) => `${name} may be read before it has a value.`,
  "format-mismatch": () => "The format does not fit its arguments. Is an & missing in scanf?",
  precedence: () => "The operators bind in another order than it seems. Add brackets.",
  "constant-index": () => "This index is outside the array.",

  "full-width-character": ({ name, meant }) =>
    meant
      ? `The ${name} here is not ASCII. Switch the keyboard to English, and replace it with: ${meant}`
      : `${name?.trim() ? `The ${name}` : "A character"} here is not ASCII. Delete it, or put it in a comment.`,
  "unknown-header": ({ name = "This header" }) =>
    `${name} is no header of the standard library: check its spelling, or remove the #include.`,
  "huge-array": () => "The arrays are too large for any judge. This one allows 32 MB in all.",
  "const-size": () =>
    "In C, a const int is no constant, and cannot be this array's size. Use #define, or choose C++.",
  "inline-recursion": ({ name }) =>
    `In C, an inline function that calls itself must be static. Put static before ${name}'s inline.`,
  "no-main": () => "There is no main. Paste the whole program, with the part that reads the input.",
  "undefined-function": ({ name = "A function" }) => `${name} is called, but never defined.`,
  "unclosed-quote": ({ name = "quote" }) => `A ${name} opens here, and is not closed on this line.`,
  "unclosed-comment": () => "This comment opens with /* and is never closed with */.",
  "for-semicolons": () =>
    "The three parts of a for are parted by semicolons: for (start; test; step).",
  "missing-semicolon": () => "A semicolon is missing here.",
  "missing-bracket": ({ name = "bracket" }) => `A ${name} is missing, here or further up.`,
  "unclosed-function": () => "A function begins inside another, so a } is missing above.",
  "extra-bracket": ({ name = "bracket" }) => `This ${name} has nothing left to close.`,
  undeclared: ({ name = "A name" }) => `${name} is used here, but has not been declared.`,
  misspelt: ({ name = "A name", suggestion }) =>
    `${name} has not been declared${perhaps(suggestion)}`,
  "declared-later": ({ name = "A name" }) =>
    `${name} is declared further down: move it up, or declare it before this line.`,
  "missing-std": ({ name = "name" }) =>
    `Write std::${name}, or put using namespace std; under the includes.`,
  "missing-header": ({ name = "This name", suggestion }) =>
    `${name} needs ${suggestion ? `#include <${suggestion}>` : "its header"} at the top.`,
  "no-member": ({ name = "of this name" }) => `What stands before the dot has no member ${name}.`,
  redeclared: ({ name = "This name" }) => `${name} has been declared already.`,
  "argument-count": ({ name = "The function" }) =>
    `${name} is called with too many or too few arguments.`,
  "wrong-arguments": ({ name = "the function" }) =>
    `The types of these arguments do not fit ${name}.`,
  "not-an-array": () => "What stands before [ ] is no array, or there is one index too many.",
  "wrong-index": () => "An index must be a whole number.",
  "not-a-function": () => "What stands before ( ) is no function; an array takes [ ].",
  "not-assignable": () => "What stands on the left cannot be given a value.",
  "text-for-character": () => "One character takes single quotes, as in 'S'; \"S\" is a string.",
  "stream-operator": () => "The arrows point the wrong way: write cin >> and cout <<.",
  "wrong-operands": () => "This operator does not take values of these types.",
  "wrong-return": ({ name = "its function" }) =>
    `This return does not fit the result type of ${name}.`,
  "outside-loop": ({ name = "This statement" }) => `${name} can only stand inside a loop.`,
  "variable-size": () => "The size of this array must be a constant, such as 10.",
  "wrong-type": () => "This value does not have the type that is needed here.",
  "missing-type": () =>
    "This declaration has no type, or this statement stands outside every function.",
  "outside-function": ({ isPython }) =>
    isPython
      ? "return can only stand inside a function: check its indentation."
      : "This statement stands outside every function: look for a } too many above.",
  "semicolon-before-body": () => "A semicolon stands between the function's head and its {.",
  "else-without-if": () =>
    "This else has no if: look above for a stray semicolon, or statements that need braces.",
  "missing-expression": () => "A value is missing here.",

  "missing-colon": () => "A colon is missing at the end of this line.",
  "unclosed-bracket": ({ name = "bracket" }) => `A ${name} opens here, and is never closed.`,
  "unmatched-bracket": ({ name = "bracket" }) => `This ${name} has no opening bracket to match.`,
  "unclosed-string": () => "A string opens here, and its closing quote is missing.",
  "expected-indent": () => "The line after a colon must be indented.",
  "unexpected-indent": () => "This line is indented, but no block begins above it.",
  "unmatched-indent": () => "This line's indentation lines up with no block above it.",
  "mixed-tabs": () => "The indentation mixes tabs and spaces: use spaces only.",
  "equals-in-test": () => "= assigns; to compare, write ==.",
  "python2-print": () => 'In Python 3, print needs brackets: print("YES").',
  "c-spelling": ({ name, suggestion }) => `Python has no ${name}: write ${suggestion}.`,
  "late-global": ({ name = "The variable" }) =>
    `${name} is used above its global line: move that to the top of the function.`,
};

/** @type {Record<ExceptionCode, (exception: Exception) => string>} */
export const exceptions = {
  "undeclared-name": ({ subject, suggestion }) =>
    `Nothing is named ${subject}${perhaps(suggestion)}`,
  "missing-import": ({ subject, suggestion }) =>
    `${subject} has not been imported: add ${suggestion}.`,
  "no-value-yet": ({ subject }) => `${subject} has no value yet when this line runs.`,
  "local-elsewhere": ({ subject }) =>
    `${subject} exists only inside another function, so this one cannot see it.`,
  "missing-global": ({ subject }) =>
    `This function assigns to ${subject}, which makes it a local with no value yet, and not the global.`,
  "missing-nonlocal": ({ subject }) =>
    `This function assigns to ${subject}, which makes it a local with no value yet, and not the outer function's.`,
  "unknown-attribute": ({ subject, suggestion }) =>
    `What stands before the dot has no ${subject}${perhaps(suggestion)}`,
  "wrong-arguments": ({ subject }) => `The arguments do not fit the parameters of ${subject}.`,
  "string-assignment": () => "A string's characters cannot be changed, as a list's items can.",
  "tuple-assignment": () => "A tuple's items cannot be changed, as a list's can.",
  "index-beyond": () => "An index is past the end: among n items, the last has index n - 1.",
  "float-index": () => "A whole number is needed here, and this is a float, as / always gives.",
  "text-as-number": () => "This uses text as a number, and input is text until int() converts it.",
  "too-few-values": () => "There are fewer values than names to unpack them into.",
  "too-many-values": () => "There are more values than names to unpack them into.",
  "not-a-number": ({ subject }) => `“${subject}” cannot be read as a number.`,
  "end-of-input": () => "It reads on, but the input has no line left.",
};

const SUBMIT_AS = { "g++": "G++", "visual-c++": "C++ (Visual C++)" };

/** @type {Record<Note["kind"], (note: Note) => string>} */
export const notes = {
  pause: () =>
    'Waiting for a key, as with system("pause"), is skipped here. Leave it out for the judge.',
  "void-main": () =>
    `G++ refuses void main: submit as ${SUBMIT_AS["visual-c++"]}, or write int main.`,
  renamed: ({ name }) =>
    `The name ${name} clashes with newer libraries. It runs here, but a judge may refuse it: choose another.`,
  "windows-only": ({ name }) =>
    `${name} needs a compiler for Windows. HDU's G++, GCC and Visual C++ all take it; a judge on Linux does not.`,
  "c-only": () => "C allows this, and C++ does not: submit as GCC, and not as G++.",
  "cpp-only": () => "C++ allows this, and C does not: submit as G++, and not as GCC.",
  "reversed-reads": () =>
    "Several arguments here read the input. G++ works them out from right to left, and so does this page. Read into variables first.",
  "one-compiler": ({ name, compiler = "g++" }) =>
    `Only one of HDU's compilers takes ${name}: it needs to be submitted as ${SUBMIT_AS[compiler]}.`,
};
