#pragma once

#include "protocol/messages.hpp"
#include "table/terrain.hpp"

namespace grapeshot {

/// T2: the rules' own measurement. An end that lies on a base is measured from that base's edge.
Measured measure(const Measure& ends, const Scene& scene, const Terrain& terrain);

}  // namespace grapeshot
