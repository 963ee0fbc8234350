#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

/// Sets everything out, for a file that has been checked.
Result<Fixed> muster(const ScenarioFile& file);

/// A figure of this row, unhurt and loaded.
Figure recruit(const Fixed& fixed, RowId row, SideId side);

}  // namespace grapeshot::morvalistan
