#pragma once

#include "quote/core/outputs.hpp"

namespace quote::support {
using quote::Files;
using quote::Output;
using quote::UsageError;
} // namespace quote::support
