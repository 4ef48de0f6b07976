// What the compilers and Python say, each in one plain sentence of Simplified Chinese.

/** @import * as English from "../en/program-errors.js" */

/** @param {string} [suggestion] */
const perhaps = (suggestion) => (suggestion ? `，是不是想写 ${suggestion}？` : "。");

/** @type {typeof English.diagnostics} */
export const diagnostics = {
  "missing-return": ({ name }) =>
    `${name ? `函数 ${name} ` : "这个函数"}可能没有 return 就结束，那样会返回垃圾值，甚至崩溃。`,
  "assignment-as-test": () => "条件里的 = 是赋值，比较要写 ==。",
  "comparison-unused": () => "这里用 == 比较，结果却没有用到。赋值要写 =。",
  "empty-body": () => "这个分号结束了语句，后面的代码不再受它控制。",
  uninitialised: ({ name }) => `${name ? `变量 ${name} ` : "这个变量"}可能还没赋值就被使用。`,
  "format-mismatch": () => "格式串和参数对不上。scanf 是不是漏了 &？",
  precedence: () => "运算符的优先级和看上去的不一样，请加括号。",
  "constant-index": () => "这个下标超出了数组范围。",

  "full-width-character": ({ name, meant }) =>
    meant
      ? `这里的 ${name} 是全角字符。请切换到英文输入法，改成半角的 ${meant}`
      : `这里${name?.trim() ? `的 ${name} ` : "有个字符"}不能写在代码里。请删掉，或者放进注释。`,
  "unknown-header": ({ name = "它" }) =>
    `${name} 不是标准库的头文件：请检查拼写，或删掉这句 #include。`,
  "huge-array": () => "数组太大，任何评测机都放不下。本题的内存限制是 32 MB。",
  "const-size": () =>
    "C 语言里 const int 不算常量，不能作这个数组的长度。请改用 #define，或者把语言选为 C++。",
  "inline-recursion": ({ name }) =>
    `C 语言里递归的 inline 函数必须是 static 的。请在 ${name} 的 inline 前面加上 static。`,
  "no-main": () => "没有 main 函数。请粘贴完整的程序，包括读入部分。",
  "undefined-function": ({ name }) => `调用了${name ? ` ${name}` : "一个函数"}，却没有定义它。`,
  "unclosed-quote": ({ name = "" }) => `这一行的引号 ${name} 没有配对。`,
  "unclosed-comment": () => "这段注释以 /* 开头，却没有用 */ 结束。",
  "for-semicolons": () => "for 的三个部分要用分号隔开：for (初值; 条件; 步进)。",
  "missing-semicolon": () => "这里少了一个分号。",
  "missing-bracket": ({ name = "括号" }) => `这里或上面少了一个 ${name}。`,
  "unclosed-function": () => "上一个函数还没结束就开始了新函数：上面少了一个 }。",
  "extra-bracket": ({ name = "括号" }) => `这个 ${name} 没有对应的左括号。`,
  undeclared: ({ name = "这个名字" }) => `${name} 没有声明就使用了。`,
  misspelt: ({ name = "这个名字", suggestion }) => `${name} 没有声明${perhaps(suggestion)}`,
  "declared-later": ({ name = "这个名字" }) =>
    `${name} 在后面才声明：请把它移到前面，或先声明再使用。`,
  "missing-std": ({ name = "" }) => `请写成 std::${name}，或在头文件后面加上 using namespace std;`,
  "missing-header": ({ name = "它", suggestion }) =>
    `使用 ${name} 之前，要先${suggestion ? ` #include <${suggestion}>` : "包含它的头文件"}。`,
  "no-member": ({ name }) => `点号前面的对象没有${name ? `成员 ${name}` : "这个成员"}。`,
  redeclared: ({ name = "这个名字" }) => `${name} 重复声明了。`,
  "argument-count": ({ name }) => `调用${name ? ` ${name} ` : "函数"}时，参数的个数不对。`,
  "wrong-arguments": ({ name }) => `调用${name ? ` ${name} ` : "函数"}时，参数的类型不对。`,
  "not-an-array": () => "[ ] 前面的不是数组，或者多写了一维下标。",
  "wrong-index": () => "下标必须是整数。",
  "not-a-function": () => "( ) 前面的不是函数；数组下标要用 [ ]。",
  "not-assignable": () => "左边的内容不能被赋值。",
  "text-for-character": () => "单个字符要用单引号，如 'S'；\"S\" 是字符串。",
  "stream-operator": () => "箭头写反了：应当是 cin >> 和 cout <<。",
  "wrong-operands": () => "这个运算符不能用于这些类型的值。",
  "wrong-return": ({ name }) => `这句 return 和函数${name ? ` ${name} ` : ""}的返回类型不符。`,
  "outside-loop": ({ name = "这条语句" }) => `${name} 只能写在循环里。`,
  "variable-size": () => "这个数组的大小必须是常量，比如 10。",
  "wrong-type": () => "这个值的类型和这里需要的不一样。",
  "missing-type": () => "这个声明漏了类型，或者这条语句写在了函数外面。",
  "outside-function": ({ isPython }) =>
    isPython
      ? "return 只能写在函数里：请检查缩进。"
      : "这条语句在函数外面：看看上面是不是多了一个 }。",
  "semicolon-before-body": () => "函数头和 { 之间多了一个分号。",
  "else-without-if": () =>
    "这个 else 没有对应的 if：看看上面是不是多了分号，或者多条语句没加花括号。",
  "missing-expression": () => "这里少了一个表达式。",

  "missing-colon": () => "这一行末尾少了冒号。",
  "unclosed-bracket": ({ name = "括号" }) => `这里的 ${name} 没有闭合。`,
  "unmatched-bracket": ({ name = "括号" }) => `这个 ${name} 没有对应的左括号。`,
  "unclosed-string": () => "这个字符串少了结尾的引号。",
  "expected-indent": () => "冒号后面的一行要缩进。",
  "unexpected-indent": () => "这一行不该缩进。",
  "unmatched-indent": () => "这一行的缩进和上面哪一层都对不齐。",
  "mixed-tabs": () => "缩进里混用了 Tab 和空格：请统一用空格。",
  "equals-in-test": () => "= 是赋值，比较要写 ==。",
  "python2-print": () => 'Python 3 的 print 要加括号：print("YES")。',
  "c-spelling": ({ name, suggestion }) => `Python 里没有 ${name}，要写成 ${suggestion}。`,
  "late-global": ({ name = "变量" }) =>
    `${name} 在 global 声明之前就用到了：请把声明移到函数开头。`,
};

/** @type {typeof English.exceptions} */
export const exceptions = {
  "undeclared-name": ({ subject, suggestion }) => `${subject} 没有定义${perhaps(suggestion)}`,
  "missing-import": ({ subject, suggestion }) => `${subject} 还没有导入：请加上 ${suggestion}。`,
  "no-value-yet": ({ subject }) => `运行到这一行时，${subject} 还没有值。`,
  "local-elsewhere": ({ subject }) => `${subject} 只存在于另一个函数里，这里看不到它。`,
  "missing-global": ({ subject }) =>
    `这个函数给 ${subject} 赋了值，它就成了还没有值的局部变量，而不是那个全局变量。`,
  "missing-nonlocal": ({ subject }) =>
    `这个函数给 ${subject} 赋了值，它就成了还没有值的局部变量，而不是外层函数的那个。`,
  "unknown-attribute": ({ subject, suggestion }) =>
    `点号前面的对象没有 ${subject}${perhaps(suggestion)}`,
  "wrong-arguments": ({ subject }) => `传入的参数和 ${subject} 的定义对不上。`,
  "string-assignment": () => "字符串和列表不同，其中的字符不能修改。",
  "tuple-assignment": () => "元组和列表不同，其中的元素不能修改。",
  "index-beyond": () => "下标越界了：一共 n 个元素时，最后一个的下标是 n - 1。",
  "float-index": () => "这里需要整数，得到的却是浮点数（/ 的结果总是浮点数）。",
  "text-as-number": () => "这里把字符串当成了数：读入的内容经过 int() 才是整数。",
  "too-few-values": () => "解包时，值比变量少。",
  "too-many-values": () => "解包时，值比变量多。",
  "not-a-number": ({ subject }) => `“${subject}”不能转换成数。`,
  "end-of-input": () => "输入已经读完了，程序还在继续读。",
};

const SUBMIT_AS = { "g++": "G++", "visual-c++": "C++（即 Visual C++）" };

/** @type {typeof English.notes} */
export const notes = {
  pause: () => '已跳过 system("pause") 这类等待按键的操作，提交时要去掉。',
  "void-main": () =>
    `G++ 不接受 void main：提交时语言请选 ${SUBMIT_AS["visual-c++"]}，或改成 int main。`,
  renamed: ({ name }) =>
    `${name} 和较新标准库里的名字冲突。这里能运行，评测机却可能编译错误，建议改名。`,
  "windows-only": ({ name }) =>
    `${name} 是 Windows 特有的写法：HDU 的 G++、GCC 和 Visual C++ 都支持，Linux 上的评测机不支持。`,
  "c-only": () => "这种写法 C 允许，C++ 不允许：提交时语言要选 GCC，不要选 G++。",
  "cpp-only": () => "这种写法 C++ 允许，C 不允许：提交时语言要选 G++，不要选 GCC。",
  "reversed-reads": () =>
    "这里有多个参数都在读入。G++ 从右往左计算参数，本页面也一样。建议先读到变量里，再传参。",
  "one-compiler": ({ name, compiler = "g++" }) =>
    `HDU 只有一种编译器支持 ${name}：提交时语言要选 ${SUBMIT_AS[compiler]}。`,
};
