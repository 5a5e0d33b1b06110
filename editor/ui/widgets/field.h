#pragma once

#include "core/base/tr.h"

#include <QVariant>

#include <functional>

namespace mapwright {

/// One value that a control shows and changes.
struct Field {
    QString label;
    QString help;
    std::function<QVariant()> get;
    /// The setter. All changes in one drag have the same `mergeId`, for Document::edit().
    std::function<void(const QVariant& value, int mergeId)> set;
};

/// Makes fields for the members of something that can only be changed as a whole.
template <typename Owner>
struct Binding {
    using Change = std::function<void(Owner&)>;

    std::function<Owner()> read;
    std::function<void(const QString& label, const Change& change, int mergeId)> write;

    /// Returns a field for `member`, which is a pointer to a member or a function from the owner to
    /// a reference. An enumeration is passed as an int.
    template <typename Member>
    Field field(const QString& label, Member member, const QString& help = {}) const
    {
        using Value = std::remove_reference_t<std::invoke_result_t<Member, Owner&>>;
        using Carried = std::conditional_t<std::is_enum_v<Value>, int, Value>;
        return field(
            label,
            [member](Owner owner) {
                return QVariant::fromValue(Carried(std::invoke(member, owner)));
            },
            [member](Owner& owner, const QVariant& value) {
                std::invoke(member, owner) = Value(value.value<Carried>());
            },
            help);
    }

    Field field(const QString& label, const std::function<QVariant(const Owner&)>& get,
                const std::function<void(Owner&, const QVariant&)>& set, const QString& help) const
    {
        return {label, help, [get, read = read] { return get(read()); },
                [set, label, write = write](const QVariant& value, int mergeId) {
                    write(
                        Tr::tr("Set %1").arg(label), [&](Owner& owner) { set(owner, value); },
                        mergeId);
                }};
    }

    /// Returns a binding to a value that is not part of a document. `owner` must outlive the
    /// fields.
    static Binding on(Owner& owner, const std::function<void()>& changed)
    {
        return {[&owner] { return owner; },
                [&owner, changed](const QString&, const Change& change, int) {
                    change(owner);
                    changed();
                }};
    }
};

} // namespace mapwright
