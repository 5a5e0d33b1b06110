#pragma once

#include <QString>

#include <iterator>

namespace mapwright {

/// Returns the first element whose `member` equals `value`, or null if there is none.
template <typename List, typename Member, typename Value>
auto findBy(List& list, Member member, const Value& value) -> decltype(&*std::begin(list))
{
    for (auto& element : list) {
        if (element.*member == value)
            return &element;
    }
    return nullptr;
}

/// Returns the maximum `id` in the list plus one.
template <typename List>
int nextIdIn(const List& list)
{
    int maximum = 0;
    for (const auto& element : list)
        maximum = std::max<int>(maximum, element.id);
    return maximum + 1;
}

/// Returns `wanted` if it is free, or else the first free name of `wanted` 2, `wanted` 3, ...
template <typename IsTaken>
QString firstFreeName(const QString& wanted, const QString& separator, const IsTaken& isTaken)
{
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + separator + QString::number(number);
    return name;
}

} // namespace mapwright
