#include "table/box_index.hpp"

namespace grapeshot::geometry {

BoxIndex::BoxIndex(const std::vector<Box>& boxes, Point extent)
    : summaries_{words_for(words_for(boxes.size()))},
      stride_{summaries_ + words_for(boxes.size())},
      across_{axis(boxes, extent, &Point::x)},
      down_{axis(boxes, extent, &Point::y)} {}

BoxIndex::Axis BoxIndex::axis(const std::vector<Box>& boxes, Point extent, Length Point::* coordinate) const {
  // Every band has bits for every box, so their number must not grow with the table.
  constexpr std::int64_t most_bands = 72;
  Axis axis;
  while ((extent.*coordinate).thou() >> axis.band_shift >= most_bands) ++axis.band_shift;
  axis.last_band = (extent.*coordinate).thou() >> axis.band_shift;
  const auto bands = static_cast<std::size_t>(axis.last_band + 1);
  axis.begun.resize(bands * stride_);
  axis.unended.resize(bands * stride_);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const auto mark = [&, word = index / word_bits](std::vector<std::uint64_t>& sets, Point corner) {
      const std::size_t set = axis.band(corner.*coordinate) * stride_;
      sets[set + (word / word_bits)] |= std::uint64_t{1} << (word % word_bits);
      sets[set + summaries_ + word] |= std::uint64_t{1} << (index % word_bits);
    };
    mark(axis.begun, boxes[index].low);
    mark(axis.unended, boxes[index].high);
  }
  for (std::size_t word = stride_; word < axis.begun.size(); ++word) {
    axis.begun[word] |= axis.begun[word - stride_];
    const std::size_t mirrored = axis.unended.size() - 1 - word;
    axis.unended[mirrored] |= axis.unended[mirrored + stride_];
  }
  return axis;
}

}  // namespace grapeshot::geometry
