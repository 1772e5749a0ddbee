// What SourcePch.h has, and the test libraries.
#include "SourcePch.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
