#pragma once

#include "support/output.hpp"
