#pragma once

#include <QBitArray>
#include <QHash>
#include <unordered_map>

namespace mapwright {

/// Qt 6.4's qHash() keeps only a few bits of a QBitArray's hash, so a QHash of many is a linear
/// search.
struct BitArrayHash {
    std::size_t operator()(const QBitArray& bits) const
    {
        return qHashBits(bits.bits(), (bits.size() + 7) / 8);
    }
};

template <typename Value>
using BitArrayMap = std::unordered_map<QBitArray, Value, BitArrayHash>;

} // namespace mapwright
