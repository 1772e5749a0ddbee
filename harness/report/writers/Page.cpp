#include "irgate/harness/report/writers/Page.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::report {

/// JSON has '<' only inside strings, where it can be spelled so that no text
/// ends the script element or opens a comment in it.
static void writeDataElement(raw_ostream &Out,
                             function_ref<void(json::OStream &)> WriteData) {
  std::string Text;
  raw_string_ostream Memory(Text);
  json::OStream Json(Memory);
  WriteData(Json);
  Out << "<script id=\"data\" type=\"application/json\">";
  interleave(split(Text, '<'), Out, "\\u003c");
  Out << "</script>\n";
}

void writePage(raw_ostream &Out, const Page &P,
               function_ref<void(json::OStream &)> WriteData) {
  Out << R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; )"
         R"(script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>)";
  printHTMLEscaped(P.Title, Out);
  Out << "</title>\n<style>\n" << embeddedFile("reports/page/base.css");
  for (StringRef Style : P.Styles)
    Out << embeddedFile(Style);
  Out << "</style>\n</head>\n<body>\n<noscript><h1>";
  printHTMLEscaped(P.Title, Out);
  Out << "</h1>The rest of this page needs JavaScript.</noscript>\n";
  writeDataElement(Out, WriteData);
  Out << "<script>\n" << embeddedFile("reports/page/dom.js") << "</script>\n";
  for (StringRef Script : P.Scripts)
    Out << "<script>\n" << embeddedFile(Script) << "</script>\n";
  Out << "</body>\n</html>\n";
}

} // namespace irgate::report
