-- One row for each order, as it was last exported.
{{ config(materialized='incremental', incremental_strategy='merge', unique_key='order_id') }}

SELECT order_id, customer_key, amount, order_date, status, batch
FROM {{ ref('stg_orders') }}
WHERE reason IS NULL
{% if is_incremental() %}
    AND batch > (SELECT coalesce(max(batch), 0) FROM {{ this }})
{% endif %}
QUALIFY row_number() OVER (PARTITION BY order_id ORDER BY batch DESC, line DESC) = 1
