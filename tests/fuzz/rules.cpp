// fuzz_rules SEED RUNS: damages good rules at random, and checks what must hold for any text at all.
#include "rules/rule.h"

#include <array>
#include <iostream>
#include <random>
#include <set>
#include <string>

namespace {

using glowtable::rules::Column;
using glowtable::rules::Rule;

constexpr std::array kNames{"a", "b"};
constexpr std::size_t kCauses = 64;

constexpr std::array kSamples{
    U"min((a + b) & 255, 63)",
    U"sum = (a + b) & 255\r\na = sum > 63 ? 63 : sum // clamp",
    U"int x = a - 0x80000000; /* low */ return x / (b - 1) % -b << a >> 0b11;",
    U"rgb(sqrt(a × b − 3), atan2(sin(a), cos(b)), clamp(abs(~a), !b, 2147483647)) || a <= b && a != 1 ^ b",
    U"const std::uint8_t s = a + b, t = 3u; unsigned x; if (s > t) { x = s; x >>= b; } else return -1; x++; x / t",
    U"auto v = static_cast<short>(a); if (b) if (v < 9) v %= (signed char)b; else { --v; return min<int>(v, 2); }",
    U"int r; if (a) r = 1; if (b) return r;",
    U"#include <math.h>\n#define N 1 + \\\n 2\n#define M (N * N)\nstatic const int k = M; sqrt(a) * k - N",
    U"int g = 1;\nstatic uint8_t f(short b, int a) { if (a); g == 2; { int t = b; } return t; }",
    U"int g = 1; bool f(int b, int a) { a--; return a + g * b; }",
    U"#define A 1 + 1 + 1 + 1 +\n#define B A A A A A A A A\n#define C B B B B B B B B\nC C C C a",
    U"if (b) { int a = a + 1; return a; } b",
    U"if (a); return 1; return b;",
    U"b ? a = 1 : 2",
    U"if (a) return 1; else (b) return 3;",
    U"int f(int a); { return a; }",
    U"a",
};

constexpr std::array kPieces{
    U"(",     U")",       U"/*",     U"*/",       U"//",      U"\n",       U"\r",        U";",          U"=",
    U"?",     U":",       U",",      U"int ",     U"return ", U"if",       U"char c = ", U"0",          U"0x",
    U".",     U"--",      U"**",     U"<<=",      U"≤",       U"’",        U" a ",       U"4294967296", U"min(",
    U"/",     U"-1",      U"%",      U"{",        U"}",       U"if (a) ",  U"else ",     U"const ",     U"(unsigned)",
    U"long ", U"++",      U"u",      U"std::",    U" for ",   U" switch ", U" FF ",      U" ceil ",     U"a = ",
    U"∗",     U" t = 1;", U"int f(", U"#define ", U"\\\n",    U" main(",   U" f(",       U"static ",    U"*",
    U"=>",    U"L",       U" 111",   U"a == 1;",  U" g = 2;"};

void damage(std::u32string& text, std::mt19937& random) {
  const auto below = [&random](std::size_t limit) { return random() % limit; };
  const std::size_t at = below(text.size() + 1);
  const char32_t* piece = kPieces[below(kPieces.size())];
  switch (below(8)) {
  case 0:
    text.resize(at);
    break;
  case 1:
    text.erase(at, below(8));
    break;
  case 2:
    text.insert(at, text.substr(at, below(40)));
    break;
  case 3:
    text.replace(at, 1, 1, static_cast<char32_t>(below(below(4) == 0 ? 0x110000 : 128)));
    break;
  case 4:
    for (auto times = below(below(8) == 0 ? 2000 : 100); times > 0; --times) {
      text.insert(at, piece);
    }
    break;
  default:
    text.insert(at, piece);
  }
}

// A fault lies inside the text. A table holds what its cells give when they are asked for one at a time, and a
// cell's own fault is one of the program's.
bool isSound(const Rule& rule, int length, int cell) {
  const auto& fault = rule.fault();
  const bool placed = fault.start >= 0 && fault.start + fault.length <= length && fault.line >= 1 &&
                      fault.column >= 1 && fault.line + fault.column <= fault.start + 2;
  const std::array a{cell / 100};
  const std::array b{cell % 100};
  const auto& program = rule.program();
  std::array<int, 1> met{};
  rule.evaluate(std::array<Column, 2>{a, b}, met, program.firstFault);
  return placed && met[0] >= 0 && met[0] <= std::ssize(program.faults) &&
         rule.tabulate(std::array{3, 100})[cell] == rule.evaluate(std::array<Column, 2>{a, b}, 1)[0];
}

} // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    std::cerr << "Usage: fuzz_rules SEED RUNS\n";
    return 2;
  }
  std::mt19937 random(std::strtoul(arguments[1], nullptr, 10));
  std::set<std::string> causes;
  int accepted = 0;
  const int runs = static_cast<int>(std::strtol(arguments[2], nullptr, 10));
  for (int run = 0; run < runs; ++run) {
    std::u32string text = kSamples[random() % kSamples.size()];
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
      damage(text, random);
    }
    // A copy of the exact size, so that the sanitizer sees a read of one character too many.
    const std::vector<int> exact(text.begin(), text.end());
    const Rule rule(exact, kNames);
    if (!isSound(rule, static_cast<int>(exact.size()), static_cast<int>(random() % 300))) {
      std::cerr << "Run " << run << " is unsound.\n";
      return 1;
    }
    if (rule.isValid()) {
      ++accepted;
      for (const auto& possible : rule.program().faults) {
        causes.insert(possible.cause);
      }
    } else {
      causes.insert(rule.fault().cause);
    }
  }
  std::cout << accepted << " rules ran, and the rest had " << causes.size() << " of " << kCauses << " causes.\n";
  return causes.size() == kCauses && accepted > runs / 50 ? 0 : 1;
}
