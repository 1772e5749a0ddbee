// What SourcePch.h has, and the test libraries.
#include "SourcePch.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace irgate::precompiled {

/// Like instantiateForSources, for the assertions that most folders have.
inline void instantiateForTests(nlohmann::json Json, std::string Text,
                                std::vector<std::string> Texts) {
  using namespace testing;
  Json = nlohmann::json::parse(Text);
  Json["key"][0] = {{"key", Texts}, {"other", 1}};
  Text = Json.value("key", "") + Json.dump() + Json.get<std::string>();
  Texts = Json.get<std::vector<std::string>>();
  for (const auto &Member : Json.items())
    EXPECT_EQ(Member.value(), Json);
  EXPECT_EQ(Json, "text");
  EXPECT_EQ(Json, 1);
  EXPECT_EQ(Json, true);
  EXPECT_EQ(Json, Text);
  EXPECT_EQ(Json.size(), 1U);
  EXPECT_EQ(Text, Text);
  EXPECT_EQ(Texts, Texts);
  EXPECT_THAT(Text, HasSubstr("text"));
  EXPECT_THAT(Text, Not(HasSubstr("text")));
  EXPECT_THAT(Text, AllOf(StartsWith("text"), ContainsRegex("text")));
  EXPECT_THAT(Texts, ElementsAre("text", "text"));
}

} // namespace irgate::precompiled
