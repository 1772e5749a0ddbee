// Strict reading of the JSON and TOML files that people write and keep.
//
// Both are parsed into one tree whose nodes know their position, so a reader is
// a list of plain calls, and each of its complaints has the file, the line, the
// column and, for a misspelling, the nearest valid name:
//
//   Expected<Suite> S = readJsonFile<Suite>(File, [](const Node &Root) {
//     Root.allowKeys({"name", "timeout"});
//     return Suite{Root["name"].string(), Root.get("timeout", 60.0)};
//   });
//
// A complaint unwinds as an InputError, which never leaves the read functions.
//
// A tree can also be made or edited, and written as JSON with its keys in their
// order. Files that only programs read are streamed with llvm::json::OStream.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/Twine.h>

#include <limits>
#include <memory>
#include <stdexcept>
#include <vector>

namespace irgate {

struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Arrays and objects may be nested this deeply.
constexpr unsigned MostNesting = 200;

/// One spelling of an enumerator.
template <typename T> struct Choice {
  llvm::StringRef Name;
  T Value;
};

class Node {
public:
  enum class Kind : uint8_t {
    Null,
    Bool,
    Integer,
    Real,
    String,
    Array,
    Object
  };

  Node() = default;
  explicit Node(Kind Type) : Type(Type) {}
  /// A node for a bool, a whole number, a string, or a list of those.
  template <typename T> static Node of(const T &Value) {
    Node N(Kind::Array);
    if constexpr (std::is_integral_v<T>) {
      N.Type = std::is_same_v<T, bool> ? Kind::Bool : Kind::Integer;
      N.Whole = Value;
    } else if constexpr (std::is_convertible_v<T, llvm::StringRef>) {
      N.Type = Kind::String;
      N.Text = Value;
    } else {
      for (const auto &Element : Value)
        N.Children.push_back(of(Element));
    }
    return N;
  }
  /// The elements of an array or the members of an object, for editing.
  std::vector<Node> &children() { return Children; }
  /// Sets the member \p Name of an object. A new member goes last.
  void set(llvm::StringRef Name, Node Value);
  /// Exchanges the values of two nodes, each of which keeps its key.
  void swapValue(Node &Other);

  Kind kind() const { return Type; }
  bool isString() const { return Type == Kind::String; }
  bool isArray() const { return Type == Kind::Array; }
  bool isObject() const { return Type == Kind::Object; }

  /// "file:line:column". For a member of an object, that of its key.
  std::string position() const;
  /// Complains about this node.
  [[noreturn]] void fail(const llvm::Twine &Message) const;

  // Each of these complains if the node is of another kind, or out of range.
  bool boolean() const;
  int64_t integer(int64_t Least = std::numeric_limits<int64_t>::min(),
                  int64_t Most = std::numeric_limits<int64_t>::max()) const;
  double number() const;
  const std::string &string() const;
  llvm::ArrayRef<Node> array() const;
  /// An array of strings, or one string.
  std::vector<std::string> strings() const;
  /// The members of an object in the file's order; each has its key().
  llvm::ArrayRef<Node> members() const;
  const std::string &key() const { return Key; }

  /// Complains about a member whose key is not one of \p Keys.
  void allowKeys(llvm::ArrayRef<llvm::StringRef> Keys) const;
  /// The member called \p Name, or null.
  const Node *find(llvm::StringRef Name) const;
  /// The member called \p Name, which must be there.
  const Node &operator[](llvm::StringRef Name) const;
  /// The elements of the member called \p Name; none if it is not there.
  llvm::ArrayRef<Node> list(llvm::StringRef Name) const;

  /// The member called \p Name as a \p T, or \p Default if it is not there.
  template <typename T> T get(llvm::StringRef Name, T Default = T()) const {
    const Node *Member = find(Name);
    return Member ? Member->as<T>() : Default;
  }

  template <typename T> T as() const {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_same_v<T, bool>)
      return boolean();
    else if constexpr (std::is_integral_v<T>)
      return T(
          integer(Limits::min(), std::min<uint64_t>(Limits::max(), INT64_MAX)));
    else if constexpr (std::is_floating_point_v<T>)
      return number();
    else if constexpr (std::is_same_v<T, std::string>)
      return string();
    else
      return strings();
  }

  /// The index in \p Names of this string, in any letter case. \p What is the
  /// noun for the complaint: "role".
  size_t oneOf(llvm::StringRef What,
               llvm::ArrayRef<llvm::StringRef> Names) const;

  template <typename T, size_t N>
  T choose(llvm::StringRef What, const Choice<T> (&Choices)[N]) const {
    llvm::StringRef Names[N];
    for (size_t I = 0; I < N; ++I)
      Names[I] = Choices[I].Name;
    return Choices[oneOf(What, Names)].Value;
  }

  /// The value of \p Result; its error becomes a complaint about this node.
  template <typename T> T take(llvm::Expected<T> Result) const {
    if (!Result)
      fail(llvm::toString(Result.takeError()));
    return std::move(*Result);
  }

private:
  friend class JsonTreeBuilder;
  friend class TomlTreeBuilder;
  void expect(Kind Wanted) const;

  Kind Type = Kind::Null;
  uint32_t Line = 1, Column = 1;
  int64_t Whole = 0;
  double Real = 0;
  std::shared_ptr<const std::string> File;
  std::string Key, Text;
  std::vector<Node> Children;
};

/// \p File only names the text in messages. A byte order mark and CRLF are
/// accepted; a repeated key is not.
llvm::Expected<Node> parseJson(llvm::StringRef Text, llvm::StringRef File);
llvm::Expected<Node> parseToml(llvm::StringRef Text, llvm::StringRef File);

/// With an \p Indent of 0 the text is one line.
std::string toJson(const Node &Root, unsigned Indent = 0);
/// The shortest text that reads back as \p Value, and not as a whole number.
std::string spellReal(double Value);

/// The result of \p Read on \p Root, or its first complaint.
template <typename T, typename Reader>
llvm::Expected<T> readNode(const Node &Root, Reader &&Read) {
  try {
    return Read(Root);
  } catch (const InputError &Complaint) {
    return llvm::createStringError(llvm::Twine(Complaint.what()));
  }
}

template <typename T, typename Reader>
llvm::Expected<T> readNode(llvm::Expected<Node> Root, Reader &&Read) {
  if (!Root)
    return Root.takeError();
  return readNode<T>(*Root, Read);
}

/// The text of \p File, unless it is longer than \p MostBytes.
llvm::Expected<std::string> readDocumentText(const Path &File,
                                             uint64_t MostBytes);

template <typename T, typename Reader>
llvm::Expected<T> readJsonFile(const Path &File, Reader &&Read,
                               uint64_t MostBytes = 64 << 20) {
  llvm::Expected<std::string> Text = readDocumentText(File, MostBytes);
  if (!Text)
    return Text.takeError();
  return readNode<T>(parseJson(*Text, File.native()), Read);
}

/// Complains unless the root of a stored file has this \p Format and a
/// "version" of at most \p Newest. Returns the version.
unsigned checkFormat(const Node &Root, llvm::StringRef Format, unsigned Newest);

} // namespace irgate
