#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

/// Fills in `aims` and `sacrifice`, once everything has been set out. An aim that picks out nothing is refused.
Result<> pick_subjects(Fixed& fixed);

}  // namespace grapeshot::morvalistan
