#include "table/box_index.hpp"

namespace grapeshot::geometry {

BoxIndex::BoxIndex(const std::vector<Box>& boxes, Point extent)
    : words_{(boxes.size() + word_bits - 1) / word_bits},
      across_{axis(boxes, extent, &Point::x)},
      down_{axis(boxes, extent, &Point::y)} {}

BoxIndex::Axis BoxIndex::axis(const std::vector<Box>& boxes, Point extent, Length Point::* coordinate) const {
  Axis axis{.last_band = (extent.*coordinate).thou() >> band_shift};
  const auto bands = static_cast<std::size_t>(axis.last_band + 1);
  axis.begun.resize(bands * words_);
  axis.unended.resize(bands * words_);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const std::uint64_t bit = std::uint64_t{1} << (index % word_bits);
    axis.begun[(axis.band(boxes[index].low.*coordinate) * words_) + (index / word_bits)] |= bit;
    axis.unended[(axis.band(boxes[index].high.*coordinate) * words_) + (index / word_bits)] |= bit;
  }
  for (std::size_t word = words_; word < axis.begun.size(); ++word) {
    axis.begun[word] |= axis.begun[word - words_];
    const std::size_t mirrored = axis.unended.size() - 1 - word;
    axis.unended[mirrored] |= axis.unended[mirrored + words_];
  }
  return axis;
}

}  // namespace grapeshot::geometry
