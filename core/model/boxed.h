#pragma once

#include <QSharedDataPointer>

namespace mapwright {

/// A member that usually has its default value, and then takes only the space of a pointer. Copies
/// share any other value until one of them is edited.
template <typename T>
class Boxed {
public:
    Boxed() = default;
    Boxed(const T& value)
    {
        if (value != standard())
            edit() = value;
    }

    const T& operator*() const { return m_box.constData() ? m_box->value : standard(); }
    const T* operator->() const { return &**this; }

    /// Returns the value for editing. Do not use the reference after the next copy.
    T& edit()
    {
        if (!m_box.constData())
            m_box.reset(new Box());
        return m_box->value;
    }

    bool operator==(const Boxed& other) const
    {
        return m_box.constData() == other.m_box.constData() || **this == *other;
    }

private:
    struct Box : QSharedData {
        T value{};
    };

    static const T& standard()
    {
        static const T value{};
        return value;
    }

    QSharedDataPointer<Box> m_box;
};

} // namespace mapwright
